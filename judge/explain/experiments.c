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
    tester bench;
    tester_open(&bench, job->problem, variant);
    trial result = trial_run(&bench, &job->found->item, manner);
    tester_close(&bench, &(tl_error){0});
    return result;
}

const char *cases_word(const task *problem) {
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
static bool find_obstacle(const explain_job *job, tester *bench, explanation *why) {
    try_again(job, bench, why);
    if (explanation_has(why, OBSERVED_UNSTABLE))
        return true;
    watch_files(job, why);
    if (explanation_has(why, OBSERVED_FILE))
        return true;
    check_exit_status(job, bench, why);
    if (slips_exist(job->found->result.slipped))
        return true;
    check_layout(job, why);
    return explanation_has(why, OBSERVED_EXIT_STATUS) || explanation_has(why, OBSERVED_LAYOUT);
}

static void find_mistake(const explain_job *job, tester *bench, explanation *why) {
    double deadline = clock_seconds() + job->seconds;
    if (!used_too_much(job->found)) {
        try_tests_alone(job, bench, why);
        if (!explanation_has(why, OBSERVED_STATE_BETWEEN_TESTS) && tester_forgive_problem(bench))
            look_for_pattern(job, bench, SHARE_FOR_THE_PATTERN * job->seconds, why);
    }
    if (!tester_forgive_problem(bench) || explain_is_called_off(job))
        return;
    double left = deadline - clock_seconds(), least = (1 - SHARE_FOR_THE_PATTERN) * job->seconds;
    why->hint = diagnose(bench, job->found, job->manner, job->jobs, left > least ? left : least);
    if (bench->context.error.kind != TL_NO_ERROR)
        why->hint = (diagnosis){0};
}

bool explain_failure(const explain_job *job, explanation *why, tl_error *error) {
    read_standard_error(job, why);
    // These mostly wait for a compiler or a single run.
    lane shared = {job, why};
    side_job first = {0}, second = {0};
    side_job_start(&first, first_lane, &shared, job->jobs > 1);
    side_job_start(&second, second_lane, &shared, job->jobs > 1);
    tester bench;
    tester_open(&bench, job->problem, job->tested);
    bench.context.deadline = clock_seconds() + job->seconds;
    if (!find_obstacle(job, &bench, why) && tester_forgive_problem(&bench))
        find_mistake(job, &bench, why);
    side_job_join(&first);
    side_job_join(&second);
    tester_forgive_problem(&bench);
    return tester_close(&bench, error);
}
