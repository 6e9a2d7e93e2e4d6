// Chooses the experiments for a failure, and shares them out among threads.
#include "judge/explain/experiments.h"

#include "base/translation.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

static const double SHARE_FOR_THE_PATTERN = 0.5;

typedef struct {
    const explain_job *job;
    explanation *why;
} lane;

bool explain_is_called_off(const explain_job *job) {
    return interrupted() || (job->manner.give_up_at && clock_seconds() > *job->manner.give_up_at);
}

trial trial_of_variant(const explain_job *job, const program *variant, double cut_off) {
    trial_manner manner = manner_afresh(job->manner);
    manner.cut_off = cut_off;
    program_tester tester;
    tester_open(&tester, job->problem, variant);
    trial result = trial_run(&tester, &job->found->item, manner);
    tester_close(&tester, &(tl_error){0});
    return result;
}

const char *cases_word(const problem_model *problem) {
    return problem->cases_word ? problem->cases_word : C_("counted", "cases");
}

static bool used_too_much(const failure *found) {
    verdict ending = found->result.verdict;
    return ending == TIME_LIMIT || ending == MEMORY_LIMIT || ending == OUTPUT_LIMIT;
}

static void first_lane(void *shared) {
    const lane *self = shared;
    try_sanitizers(self->job, self->why);
    try_time_out_under_pypy(self->job, self->why);
}

static void second_lane(void *shared) {
    const lane *self = shared;
    if (used_too_much(self->job->found))
        find_hot_spot(self->job, self->why);
    ask_for_warnings(self->job, self->why);
}

// Whether the failure has a cause that would make any pattern or catalogued mistake a coincidence.
static bool find_obstacle(const explain_job *job, program_tester *tester, explanation *why) {
    try_again(job, tester, why);
    if (explanation_has(why, OBSERVED_UNSTABLE))
        return true;
    watch_files(job, why);
    if (explanation_has(why, OBSERVED_FILE))
        return true;
    check_exit_status(job, tester, why);
    if (slips_exist(job->found->result.slipped))
        return true;
    check_layout(job, why);
    return explanation_has(why, OBSERVED_EXIT_STATUS) || explanation_has(why, OBSERVED_LAYOUT);
}

static void find_mistake(const explain_job *job, program_tester *tester, explanation *why) {
    double deadline = clock_seconds() + job->seconds;
    if (!used_too_much(job->found)) {
        try_tests_alone(job, tester, why);
        if (!explanation_has(why, OBSERVED_STATE_BETWEEN_TESTS) && tester_forgive_problem(tester))
            look_for_pattern(job, tester, SHARE_FOR_THE_PATTERN * job->seconds, why);
    }
    if (!tester_forgive_problem(tester) || explain_is_called_off(job))
        return;
    double left = deadline - clock_seconds(), least = (1 - SHARE_FOR_THE_PATTERN) * job->seconds;
    why->hint = diagnose(tester, job->found, job->manner, job->jobs, left > least ? left : least);
    if (tester->context.error.kind != TL_NO_ERROR)
        why->hint = (diagnosis){0};
}

bool explain_failure(const explain_job *job, explanation *why, tl_error *error) {
    read_standard_error(job, why);
    // These mostly wait for a compiler or a single run.
    lane shared = {job, why};
    side_job first = {0}, second = {0};
    side_job_start(&first, first_lane, &shared, job->jobs > 1);
    side_job_start(&second, second_lane, &shared, job->jobs > 1);
    program_tester tester;
    tester_open(&tester, job->problem, job->tested);
    tester.context.deadline = clock_seconds() + job->seconds;
    if (!find_obstacle(job, &tester, why) && tester_forgive_problem(&tester))
        find_mistake(job, &tester, why);
    side_job_join(&first);
    side_job_join(&second);
    tester_forgive_problem(&tester);
    return tester_close(&tester, error);
}
