#include "fuzz/stress/stress.h"

#include "base/characters.h"
#include "base/memory.h"
#include "fuzz/shrink.h"
#include "fuzz/stress/obstacles.h"
#include "runner/autopsy.h"
#include "system/interrupt.h"

#include <math.h>

enum { REPEATS = 4 };
static const double SHRINK_SECONDS = 6;

typedef struct {
    examiner *judge;
    verdict kind;
} retrial;

static bool still_fails(void *context, const void *input) {
    const retrial *state = context;
    return examine(state->judge, input, RUN_QUICK) == state->kind;
}

// Enough to fail in the same way again, and no long wait for cases that hang.
static double patience_for(const examiner *judge, const failure *found) {
    return fmax(hang_seconds(judge->runner.subject),
                found->kind == TIME_LIMIT ? 0 : 4 * found->seconds);
}

static bool shrink_and_confirm(const puzzle *subject, examiner *judge, failure *found) {
    judge->cut_off = patience_for(judge, found);
    void *smaller = tl_case_new(subject->problem);
    tl_case_copy(subject->problem, smaller, found->input);
    retrial state = {judge, found->kind};
    shrink_case(&(shrink_job){subject, still_fails, &state, SHRINK_SECONDS}, smaller);
    judge->cut_off = 0;
    bool unchanged =
        case_signature(subject->problem, smaller) == case_signature(subject->problem, found->input);
    bool confirmed = unchanged || examine(judge, smaller, RUN_FRESH) == found->kind;
    if (confirmed && !unchanged)
        failure_record(found, judge, smaller);
    free(smaller);
    return confirmed;
}

// Only a case that fails in a fresh process under the full limits replaces the one that was found.
static void shrink_failure(const puzzle *subject, examiner *judge, failure *found) {
    if (shrink_and_confirm(subject, judge, found) || found->kind == TIME_LIMIT ||
        !judge->may_be_quick)
        return;
    judge->may_be_quick = false;
    shrink_and_confirm(subject, judge, found);
}

// Runs that are cut short or that crash may print anything, so only their verdicts are compared.
static bool changes_between_runs(examiner *judge, const failure *found, string_list *remarks) {
    for (int i = 0; i < REPEATS && found->kind != TIME_LIMIT && judge->error.kind == TL_NO_ERROR;
         i++) {
        verdict again = examine(judge, found->input, RUN_FRESH);
        if (again == found->kind &&
            (again != WRONG_ANSWER ||
             tl_span_equal(examiner_output(judge), tl_text_span(&found->output))))
            continue;
        tl_text other = {0};
        if (again == PASSED)
            tl_text_add(&other, "it passed");
        else
            examiner_describe(judge, found->input, &other);
        list_adopt(
            remarks,
            string_format("The answer changes between runs on the same input (another run: %s). "
                          "Look for memory that is never set, or for the use of time or chance.",
                          tl_text_string(&other)));
        tl_text_free(&other);
        return true;
    }
    return false;
}

static void announce(const stress_job *job, const char *stage) {
    if (job->announce)
        job->announce(stage);
}

static void keep_remark(stress_result *result, tl_text *remark) {
    if (remark->length)
        list_add(&result->remarks, remark->data);
    tl_text_free(remark);
}

static void investigate(const stress_job *job, examiner *judge, stress_result *result) {
    failure *found = &result->search.found;
    tl_text remark = {0};
    announce(job, "shrinking");
    if (!job->files)
        shrink_failure(job->subject, judge, found);
    announce(job, "looking for the cause");
    result->unstable = changes_between_runs(judge, found, &result->remarks);
    judge->cut_off = patience_for(judge, found);
    bool explained = !result->unstable && explain_obstacle(job->subject, judge, found, &remark);
    if (!explained && !result->unstable)
        result->hint = diagnose(job->subject, judge, found);
    if (!explained && (found->kind == RUNTIME_ERROR || result->unstable)) {
        tl_text text = {0};
        job->subject->problem->write(found->input, &text);
        autopsy(judge->runner.subject, tl_text_span(&text), &remark);
        tl_text_free(&text);
    }
    keep_remark(result, &remark);
}

static bool open_schedule(const stress_job *job, case_schedule *schedule, search_budget *budget,
                          tl_error *error) {
    const tl_problem *problem = job->subject->problem;
    if (!job->files) {
        schedule_open(schedule, job->subject, job->seed, job->findings);
        return true;
    }
    *schedule = (case_schedule){.subject = job->subject};
    void *input = tl_case_new(problem);
    for (char *const *path = job->files; *path && case_load(problem, *path, input, error); path++)
        cases_add(&schedule->opening, problem, input);
    free(input);
    budget->count = schedule->opening.count;
    budget->seconds = INFINITY;
    return error->kind == TL_NO_ERROR;
}

bool stress_run(const stress_job *job, const program *subject, stress_result *result,
                tl_error *error) {
    case_schedule schedule;
    search_budget budget = job->budget;
    bool ran = open_schedule(job, &schedule, &budget, error) &&
               stress_search(&schedule, subject, &budget, &result->search, error);
    result->known_cases = schedule.opening.count;
    schedule_close(&schedule);
    if (ran && result->search.found.input) {
        examiner judge;
        examiner_open(&judge, job->subject->problem, subject);
        judge.may_be_quick = !result->search.quick_misled;
        investigate(job, &judge, result);
        examiner_close(&judge);
    }
    return ran && !interrupted();
}

void stress_result_free(stress_result *result) {
    failure_free(&result->search.found);
    list_free(&result->remarks);
}
