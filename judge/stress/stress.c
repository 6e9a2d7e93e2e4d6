#include "judge/stress/stress.h"

#include "base/random.h"
#include "base/translation.h"
#include "judge/explain/experiments.h"
#include "judge/stress/stages.h"
#include "problem/tests/loading.h"
#include "system/files.h"
#include "system/interrupt.h"

#include "judge/stress/repairing.h"
#include <math.h>

static bool load_given(const stress_job *job, test_cases *given, tl_error *error) {
    problem_context context = problem_context_open(job->problem);
    for (size_t i = 0; job->cases && i < job->cases->count; i++)
        test_cases_add(given, &job->cases->items[i]);
    problem_load_all(&context, job->files, given);
    g_auto(string_list) findings = {0};
    g_auto(memo) seen = {0};
    if (!job->files && job->findings)
        folder_list(job->findings, ".in", &findings);
    findings_load(&context, &findings, &seen, given);
    return problem_context_close(&context, error);
}

static slowness_policy slowness_of(const stress_job *job) {
    if (job->ignores_time_outs)
        return SLOWNESS_IS_USUAL;
    return job->depth == STRESS_ONLY ? SLOWNESS_ENDS_SEARCH : SLOWNESS_PAUSES;
}

static search_job search_job_of(const stress_job *job, const program *tested,
                                const test_cases *given) {
    search_job search = {.problem = job->problem,
                         .tested = tested,
                         .seed = job->seed,
                         .given = given,
                         .keeps_answers = job->keeps_answers,
                         .only_given = job->files != NULL,
                         .sets_aside_large = job->files && job->shrinks_files,
                         .finishes_fixed = job->finishes_fixed,
                         .slowness = slowness_of(job),
                         .needs_answers = job->depth == STRESS_AND_SHRINK,
                         .budget = job->budget,
                         .listed = job->listed};
    if (undefined_behaviour_is_sought(job, tested) && job->guided.when != GUIDE_SOON &&
        !job->listed)
        search.budget.seconds /= 2; // The other half is for that.
    if (job->files) {
        search.budget.count = UINT64_MAX;
        search.budget.seconds = INFINITY;
    }
    return search;
}

// Searches again with the first finding's flaw forgiven, and takes any finding in its place.
// Otherwise `passed` is the tally.
static bool search_behind(const stress_job *job, const search_job *search, stress_result *result,
                          search_tally *passed, bool *has_replaced, tl_error *error) {
    stress_result behind = {.output_filter = search->output_filter, .forgiven = search->forgiven};
    behind.search.seconds = fmin(result->search.seconds, search->budget.seconds / 2);
    behind.search.quick_misled = result->search.quick_misled;
    bool ran = find_blindly(job, search, &behind, error);
    *passed = behind.search.tally;
    *has_replaced = (ran || interrupted()) && failure_exists(&behind.search.found);
    if (*has_replaced) {
        behind.was_cut_short |= result->was_cut_short;
        stress_result_free(result);
        *result = behind;
        return ran;
    }
    // The problem's files may stumble on the way, and the first finding stands.
    if (error->kind == TL_BAD_INPUT)
        error->kind = TL_NO_ERROR;
    stress_result_free(&behind);
    return error->kind == TL_NO_ERROR && !interrupted();
}

// Debug lines fail every case, and so would hide any other mistake until the next run.
static bool search_behind_extra(const stress_job *job, search_job *search, const extra_text *extra,
                                stress_result *result, search_tally *passed, tl_error *error) {
    if (job->on_extra_text && !job->files)
        job->on_extra_text(tl_text_string(&extra->sample));
    search->output_filter = extra->output_filter;
    bool has_replaced = false,
         ran = search_behind(job, search, result, passed, &has_replaced, error);
    result->is_only_extra = !has_replaced;
    return ran;
}

// So would a small difference. Of small differences, one that is more than layout is the finding.
static bool search_behind_differences(const stress_job *job, search_job *search,
                                      stress_result *result, search_tally *passed,
                                      tl_error *error) {
    small_differences first = result->search.found.result.differences;
    if (!differences_exist(first) || job->depth == STRESS_ONLY)
        return true;
    if (job->on_small_differences && !job->files)
        job->on_small_differences();
    search->forgiven = FORGIVE_SMALL_DIFFERENCES;
    bool has_replaced = false,
         ran = search_behind(job, search, result, passed, &has_replaced, error);
    differences_add(&passed->differences, first);
    if (!ran || has_replaced || !differences_are_layout(first) ||
        differences_are_layout(passed->differences))
        return ran;
    search->forgiven = FORGIVE_LAYOUT;
    return search_behind(job, search, result, &(search_tally){0}, &has_replaced, error);
}

// A case that breaks what every sample keeps may be illegal, so one that does not is far better.
static bool search_behind_suspicion(const stress_job *job, search_job *search,
                                    stress_result *result, tl_error *error) {
    if (job->files ||
        doubt_about(job->problem, &result->search.found.item, NULL) != CASE_IS_SUSPECTED)
        return true;
    search_job keeping = *search;
    keeping.keeps_suspected = true;
    keeping.given = &(test_cases){0};
    bool has_replaced = false,
         ran = search_behind(job, &keeping, result, &(search_tally){0}, &has_replaced, error);
    search->keeps_suspected = has_replaced;
    return ran;
}

static bool shrink(const stress_job *job, const program *tested, stress_result *result,
                   tl_error *error) {
    if (result->bytes_before_shrinking == 0)
        result->bytes_before_shrinking = result->search.found.item.input.length;
    if (result->is_shrunk || !stress_shrinks(job))
        return true;
    program_tester tester = tester_open(job->problem, tested);
    simpler_case_job shrinking = simpler_case_job_of(job, result);
    if (shrink_failure(&tester, &result->search.found, &shrinking) == WORK_SKIPPED && job->files)
        list_add(&result->remarks, tl_text_string(&tester.context.why));
    result->is_shrunk = true;
    result->was_cut_short |= shrinking.ran_out_of_time;
    return tester_close(&tester, error);
}

static bool shrink_and_explain(const stress_job *job, const search_job *search,
                               stress_result *result, tl_error *error) {
    const program *tested = search->tested;
    bool ran = shrink(job, tested, result, error);
    settle_doubt_of_finding(job, result);
    if (!ran || interrupted())
        return false;
    if (result->is_explained)
        return true;
    if (job->on_counterexample)
        job->on_counterexample(job->listener, result);
    if (job->depth != STRESS_AND_EXPLAIN)
        return true;
    repair_search *repair = repairing_begin(job, tested, search->given, result);
    if (!result->is_only_extra) {
        if (job->announce)
            job->announce(_("looking for the cause"));
        explain_job explaining = explain_job_of(job, tested, result, &result->search.found);
        result->is_explained = true;
        ran = explain_failure(&explaining, &result->why, error);
    }
    repairing_finish(job, repair, result);
    return ran && !interrupted();
}

static bool conclude_failure(const stress_job *job, search_job *search, stress_result *result,
                             tl_error *error) {
    extra_text extra = {0};
    search_tally passed_behind = {0}, differing_behind = {0};
    bool ran = enough_for_a_finding(job, &result->search.found, error) &&
               search_behind_suspicion(job, search, result, error) &&
               search_behind_differences(job, search, result, &differing_behind, error) &&
               extra_text_find(job, search->tested, result, &extra, error) &&
               (!extra.output_filter ||
                search_behind_extra(job, search, &extra, result, &passed_behind, error)) &&
               shrink_and_explain(job, search, result, error);
    observe_small_differences(job, &differing_behind, result);
    if (!ran)
        settle_doubt_of_finding(job, result);
    if (!result->search.found.item.answered && problem_can_answer(job->problem))
        list_add(&result->remarks, _("The reference is too slow for this case, so it has no "
                                     "expected answer. This verdict needs none."));
    if (extra.output_filter)
        observe_extra_text(&extra, result->is_only_extra ? &passed_behind : NULL, &result->why);
    tl_text_free(&extra.sample);
    return ran;
}

static bool conclude_pass(const stress_job *job, const search_job *search, stress_result *result,
                          tl_error *error) {
    const program *tested = search->tested;
    if (!enough_for_a_pass(job, result, error))
        return false;
    if (result->is_unchecked && undefined_behaviour_is_sought(job, tested)) {
        bool ran = undefined_behaviour_seek(job, *search, result, error);
        if (failure_exists(&result->search.found))
            settle_doubt_of_finding(job, result);
        if (!ran || failure_exists(&result->search.found))
            return ran;
    }
    if (job->depth == STRESS_AND_EXPLAIN)
        try_near_miss_under_pypy(job->problem, tested, &result->search.slowest,
                                 result->search.tally.worst_seconds, stage_seconds(job),
                                 &result->why);
    return !interrupted();
}

static void remark_on_time(const stress_job *job, stress_result *result) {
    result->was_cut_short |= result->search.cut_runs_short;
    result->ran_out_of_time = result->was_cut_short || result->search.ran_out_of_time;
    if (job->allows) // The reader is a student, who chose neither seed nor time.
        return;
    if (result->was_cut_short)
        list_add(&result->remarks, _("The clock cut some of the work short, so this seed may give "
                                     "another result next time."));
    if (result->why.ran_out_of_time)
        list_add(&result->remarks, _("The time for explaining ran out, so this seed may give other "
                                     "observations next time; --time gives longer."));
}

bool stress_run(const stress_job *job, const program *tested, stress_result *result,
                tl_error *error) {
    g_auto(test_cases) given = {0};
    search_job search = search_job_of(job, tested, &given);
    bool ran =
        load_given(job, &given, error) &&
        (guidance_is_possible(job, tested) ? find_in_turns : find_blindly)(job, &search, result,
                                                                           error) &&
        (failure_exists(&result->search.found) ? conclude_failure(job, &search, result, error)
                                               : conclude_pass(job, &search, result, error));
    remark_on_time(job, result);
    return ran;
}

void stress_result_free(stress_result *result) {
    search_result_free(&result->search);
    guided_result_free(&result->guided);
    explanation_free(&result->why);
    repair_result_free(&result->repair);
    list_free(&result->remarks);
    list_free(&result->assumed);
    tl_text_free(&result->all_tried);
}
