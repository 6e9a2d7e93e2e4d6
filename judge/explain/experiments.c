// Chooses the experiments for a failure, and shares them out among threads.
#include "judge/explain/experiments.h"

#include "system/workers.h"

typedef struct {
    const explain_job *job;
    explanation *why;
} side_work;

static bool used_too_much(const failure *found) {
    verdict ending = found->result.verdict;
    return ending == TIME_LIMIT || ending == MEMORY_LIMIT || ending == OUTPUT_LIMIT;
}

static void try_other_builds(void *shared) {
    const side_work *self = shared;
    try_sanitizers(self->job, self->why);
    try_time_out_under_pypy(self->job, self->why);
}

static void find_lines(void *shared) {
    const side_work *self = shared;
    if (used_too_much(self->job->found))
        find_hot_spot(self->job, self->why);
    ask_for_warnings(self->job, self->why);
}

// Whether the failure has a cause that would make any pattern or catalogued mistake a coincidence.
static bool find_obstacle(const explain_job *job, survey *runs, explanation *why) {
    try_again(job, runs, why);
    if (explanation_has(why, OBSERVED_UNSTABLE))
        return true;
    watch_files(job, why);
    if (explanation_has(why, OBSERVED_FILE))
        return true;
    check_exit_status(job, runs->testers, why);
    if (differences_exist(job->found->result.differences))
        return true;
    check_layout(job, why);
    return explanation_has(why, OBSERVED_EXIT_STATUS) || explanation_has(why, OBSERVED_LAYOUT);
}

// The pattern and the hint have half of the time each. Every case that uses too much would have to
// be waited for, so then there is no pattern.
static void find_mistake(const explain_job *job, survey *runs, explanation *why) {
    bool seeks_pattern = !used_too_much(job->found);
    if (seeks_pattern)
        try_tests_alone(job, runs, why);
    if (seeks_pattern && !explanation_has(why, OBSERVED_STATE_BETWEEN_TESTS))
        look_for_pattern(job, runs, why);
    why->hint = diagnose(runs, job->found, seeks_pattern ? job->seconds / 2 : job->seconds);
}

bool explain_failure(const explain_job *job, explanation *why, tl_error *error) {
    observe_exception(job, why);
    // These mostly wait for a compiler or a single run.
    side_work shared = {job, why};
    side_job first = {0}, second = {0};
    side_job_start(&first, try_other_builds, &shared, job->jobs > 1);
    side_job_start(&second, find_lines, &shared, job->jobs > 1);
    survey runs = survey_open(job->problem, job->tested, job->manner, job->jobs);
    if (!find_obstacle(job, &runs, why))
        find_mistake(job, &runs, why);
    side_job_join(&first);
    side_job_join(&second);
    why->ran_out_of_time = runs.ran_out_of_time;
    return survey_close(&runs, error);
}

bool explain_quickly(const explain_job *job, explanation *why, tl_error *error) {
    verdict ending = job->found->result.verdict;
    program_tester tester = tester_open(job->problem, job->tested);
    observe_exception(job, why);
    watch_files(job, why);
    check_exit_status(job, &tester, why);
    if (!differences_exist(job->found->result.differences))
        check_layout(job, why);
    if ((ending == RUNTIME_ERROR || ending == MEMORY_LIMIT) &&
        !explanation_has(why, OBSERVED_EXIT_STATUS))
        try_sanitizers(job, why);
    if (used_too_much(job->found) && !explanation_line(why))
        find_hot_spot(job, why);
    return tester_close(&tester, error);
}
