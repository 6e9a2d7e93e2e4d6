#include "judge/samples/samples.h"

#include "base/memory.h"
#include "base/translation.h"
#include "judge/samples/gather.h"
#include "judge/stress/stages.h"
#include "judge/stress/stress.h"
#include "judge/trial/confirm.h"
#include "problem/tests/added.h"
#include "system/interrupt.h"
#include "system/pool.h"

enum { MOST_TIME_OUTS = 2 };
static const double SECONDS_TO_EXPLAIN = 1;

typedef struct {
    const problem_model *problem;
    const program *tested;
    test_cases cases;
    samples_result *result;
    int time_outs;
} sample_run;

int samples_needs(const problem_model *problem, bool has_cases_in_doubt) {
    bool lacks_answers = has_cases_in_doubt || problem->has_no_input;
    for (size_t i = 0; i < problem_test_count(problem); i++)
        lacks_answers |= !problem_test_at(problem, i)->answer;
    return NEEDS_FIXED | CAN_DO_WITHOUT_ANSWERS |
           (lacks_answers ? NEEDS_ANSWERS : NEEDS_ONLY_JUDGES) |
           (has_cases_in_doubt || problem->package ? NEEDS_VALIDATION : NEEDS_ONLY_TESTS);
}

bool samples_check_added(const problem_model *problem, tl_error *error) {
    problem_context context = problem_context_open(problem);
    g_auto(test_case) item = {0};
    for (size_t i = 0; problem->stored && i < problem->stored->count; i++) {
        const test_case *stored = &problem->stored->items[i];
        if (!stored->test || !name_is_of_added_test(stored->test->input))
            continue;
        test_case_copy(&item, stored);
        if (problem_answer(&context, &item, ANSWER_SURELY) == WORK_BROKEN)
            break;
    }
    return problem_context_close(&context, error);
}

// A failure goes before an unchecked output, and a sure one before one that may be illegal.
static int interest_of(const sample_outcome *outcome) {
    return outcome->verdict == PASSED ? !outcome->is_checked : outcome->may_be_illegal ? 2 : 3;
}

static void keep(sample_run *run, size_t place, const test_case *item, trial *ended) {
    samples_result *result = run->result;
    int own = interest_of(&result->outcomes[place]),
        best = result->shown < result->count ? interest_of(&result->outcomes[result->shown]) : 0;
    run->time_outs += ended->verdict == TIME_LIMIT;
    if (own == 0 || own < best || (own == best && place > result->shown))
        return;
    result->shown = place;
    text_set(&result->output, trial_output(ended));
    if (ended->outcome == TRIAL_FAILED)
        failure_set(&result->first.search.found, item, ended);
}

// What a user states is the answer. The reference's is confirmed before a program is blamed.
static void try_one(pool_worker *worker, sample_run *run, program_tester *tester) {
    g_auto(test_case) item = {0};
    test_case_copy(&item, &run->cases.items[worker->item]);
    trial_manner manner = {.keeps_answer = item.answered};
    if (!item.answered && !item.large && problem_can_answer(run->problem) &&
        problem_answer(&tester->context, &item, ANSWER_QUICKLY) == WORK_BROKEN)
        return;
    case_outcome ended = case_try(tester, &item, manner, FOLLOW_UP_TIME_OUTS);
    g_auto(trial) last = ended.last;
    if (ended.conclusion == CASE_BROKEN)
        return;
    bool has_failed = ended.conclusion == CASE_FAILED;
    last.outcome = has_failed ? TRIAL_FAILED : TRIAL_PASSED;
    sample_outcome *outcome = &run->result->outcomes[worker->item];
    *outcome = (sample_outcome){outcome->name,
                                true,
                                item.answered && ended.conclusion != CASE_SKIPPED,
                                has_failed ? last.verdict : PASSED,
                                has_failed && !item.test &&
                                    doubt_about(run->problem, &item, NULL) != CASE_IS_SURE,
                                last.run.report.cpu_seconds,
                                last.run.report.peak_bytes};
    pool_lock(worker->pool);
    keep(run, worker->item, &item, &last);
    pool_unlock(worker->pool);
}

static bool wants_more(void *run) {
    return ((const sample_run *)run)->time_outs < MOST_TIME_OUTS;
}

static void work(pool_worker *worker, void *shared) {
    sample_run *run = shared;
    program_tester tester = tester_open(run->problem, run->tested);
    while (tester.context.error.kind == TL_NO_ERROR && pool_claim(worker)) {
        try_one(worker, run, &tester);
        pool_report(worker->pool, 1);
    }
    tl_error error = {0};
    tester_close(&tester, &error);
    pool_fail(worker->pool, &error);
}

bool samples_run(const problem_model *problem, const program *tested, const string_list *findings,
                 int jobs, samples_result *result, tl_error *error) {
    sample_run run = {problem, tested, .result = result};
    bool ran = samples_gather(problem, findings, &run.cases, error);
    result->shown = result->count = run.cases.count;
    result->outcomes = tl_allocate(result->count, sizeof *result->outcomes);
    for (size_t i = 0; i < result->count; i++) {
        const char *name = tl_text_string(&run.cases.items[i].name);
        result->outcomes[i].name = tl_duplicate(name + (g_str_has_prefix(name, "./") ? 2 : 0));
    }
    worker_pool pool = {.budget = budget_of_count(result->count, jobs), .wants_more = wants_more};
    ran = ran && pool_run(&pool, work, &run, error) && !interrupted();
    test_cases_free(&run.cases);
    if (ran && failure_exists(&result->first.search.found) &&
        result->outcomes[result->shown].may_be_illegal)
        settle_doubt_of_finding(&(stress_job){problem}, &result->first);
    return ran;
}

bool samples_explain(const problem_model *problem, const program *tested, samples_result *result,
                     tl_error *error) {
    observe_small_differences(&(stress_job){problem}, &(search_tally){0}, &result->first);
    explain_job job = {problem, tested, &result->first.search.found, .jobs = 1,
                       .seconds = SECONDS_TO_EXPLAIN};
    return explain_quickly(&job, &result->first.why, error) && !interrupted();
}

void samples_result_free(samples_result *result) {
    for (size_t i = 0; i < result->count; i++)
        free(result->outcomes[i].name);
    free(result->outcomes);
    stress_result_free(&result->first);
    tl_text_free(&result->output);
}
