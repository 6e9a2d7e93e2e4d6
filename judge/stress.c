#include "judge/stress.h"

#include "base/memory.h"
#include "base/random.h"
#include "judge/obstacles.h"
#include "judge/shrink.h"
#include "runner/autopsy.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/memo.h"
#include "system/workers.h"
#include "task/loading.h"

#include <math.h>

enum { REPEATS = 4, REPEATS_OF_A_VARYING_PROGRAM = 12, SKIPS_FORGIVEN_A_CASE = 9 };

static void remark_on_change(const trial *other, bool by_variation, string_list *remarks) {
    const char *advice =
        by_variation ? "Look for a set of strings, whose order is new on every run, or for the use "
                       "of time or chance."
                     : "Look for memory that is never set, or for the use of time or chance.";
    list_adopt(
        remarks,
        string_format("The answer changes between runs on the same input (another run: %s). %s",
                      other->outcome == TRIAL_PASSED ? "it passed" : tl_text_string(&other->detail),
                      advice));
}

static bool changes_between_runs(tester *bench, const failure *found, string_list *remarks) {
    bool varies = program_varies(bench->tested), changes = false;
    bool is_brief = found->result.run.report.cpu_seconds < hang_seconds(bench->tested) / 4;
    uint32_t repeats = varies && is_brief ? REPEATS_OF_A_VARYING_PROGRAM : REPEATS;
    for (uint32_t i = 1; i <= repeats && found->result.verdict != TIME_LIMIT && !changes; i++) {
        trial again = trial_run(bench, &found->item,
                                (trial_manner){.variation = found->result.variation + i});
        changes = again.outcome != TRIAL_BROKEN && !trials_end_alike(&again, &found->result);
        if (changes)
            remark_on_change(&again, varies, remarks);
        trial_free(&again);
    }
    return changes;
}

static void look_for_cause(tester *bench, stress_result *result) {
    const failure *found = &result->search.found;
    trial_manner manner = manner_of_retrials(bench, found, !result->search.quick_misled);
    tl_text remark = {0};
    result->unstable = changes_between_runs(bench, found, &result->remarks);
    bool explained = !result->unstable && explain_obstacle(bench, found, manner, &remark);
    if (!explained && !result->unstable)
        result->hint = diagnose(bench, found, manner, workers_available(), 4);
    if (!explained && (found->result.verdict == RUNTIME_ERROR || result->unstable))
        autopsy(bench->tested, tl_text_span(&found->item.input), &remark);
    if (remark.length)
        list_add(&result->remarks, remark.data);
    tl_text_free(&remark);
}

bool stress_investigate(const stress_job *job, const program *tested, stress_result *result,
                        tl_error *error) {
    failure *found = &result->search.found;
    result->bytes_before_shrinking = found->item.input.length;
    tester bench;
    tester_open(&bench, job->problem, tested);
    bool shrinks = job->depth != STRESS_ONLY && (!job->files || job->shrinks_files);
    if (shrinks &&
        shrink_failure(&bench, found, !result->search.quick_misled, job->announce) ==
            TASK_SKIPPED &&
        job->files)
        list_add(&result->remarks, tl_text_string(&bench.context.why));
    if (job->depth == STRESS_AND_EXPLAIN && bench.context.error.kind == TL_NO_ERROR) {
        if (job->announce)
            job->announce("looking for the cause");
        look_for_cause(&bench, result);
    }
    // An experiment on which the problem's own files failed shows nothing, but the finding stands.
    if (bench.context.error.kind == TL_BAD_INPUT) {
        bench.context.error.kind = TL_NO_ERROR;
        result->hint = (diagnosis){0};
        list_free(&result->remarks);
    }
    return tester_close(&bench, error);
}

// Files that are no legal case are passed over: the folder also holds what crashed a parser.
static void load_findings(task_context *context, const char *folder, task_cases *given) {
    string_list paths = {0};
    folder_list(folder, ".in", &paths);
    task_cases loaded = {0};
    task_case item = {0};
    memo seen = {0};
    for (size_t i = 0; i < paths.count && context->error.kind != TL_FAILURE; i++) {
        if (task_load(context, paths.items[i], &item) &&
            memo_add(&seen, signature_of(tl_text_span(&item.input))))
            task_cases_add(&loaded, &item);
        if (context->error.kind == TL_BAD_INPUT)
            context->error.kind = TL_NO_ERROR;
    }
    size_t *order = task_cases_by_size(&loaded);
    for (size_t i = 0; i < loaded.count; i++)
        task_cases_add(given, &loaded.items[order[i]]);
    free(order);
    memo_free(&seen);
    task_case_free(&item);
    task_cases_free(&loaded);
    list_free(&paths);
}

static bool load_given(const stress_job *job, task_cases *given, tl_error *error) {
    task_context context = task_context_open(job->problem);
    task_load_all(&context, job->files, given);
    if (!job->files && job->findings)
        load_findings(&context, job->findings, given);
    return task_context_close(&context, error);
}

static bool judged_enough(const stress_job *job, const search_result *search, tl_error *error) {
    const search_tally *tally = &search->tally;
    uint64_t generated = tally->cases - tally->stored;
    uint64_t generated_skipped = tally->skipped - tally->skipped_stored;
    uint64_t forgiven = job->files ? 0 : SKIPS_FORGIVEN_A_CASE * tally->cases;
    if (tally->skipped <= forgiven && generated_skipped <= SKIPS_FORGIVEN_A_CASE * generated)
        return true;
    return TL_FAIL(
        error, TL_BAD_INPUT, "there is no verdict, since %llu of %llu cases had to be skipped: %s",
        (unsigned long long)tally->skipped, (unsigned long long)(tally->skipped + tally->cases),
        tl_text_string(&search->first_skip));
}

bool stress_run(const stress_job *job, const program *tested, stress_result *result,
                tl_error *error) {
    task_cases given = {0};
    search_job search = {.problem = job->problem,
                         .tested = tested,
                         .seed = job->seed,
                         .given = &given,
                         .only_given = job->files != NULL,
                         .finishes_fixed = job->finishes_fixed,
                         .ignores_time_outs = job->ignores_time_outs,
                         .any_failure_will_do = job->depth == STRESS_ONLY,
                         .budget = job->budget};
    if (job->files) {
        search.budget.count = UINT64_MAX;
        search.budget.seconds = INFINITY;
    }
    bool ran = load_given(job, &given, error) && search_run(&search, &result->search, error);
    task_cases_free(&given);
    if (!ran)
        return false;
    if (!failure_exists(&result->search.found))
        return judged_enough(job, &result->search, error);
    return stress_investigate(job, tested, result, error) && !interrupted();
}

void stress_result_free(stress_result *result) {
    search_result_free(&result->search);
    list_free(&result->remarks);
}
