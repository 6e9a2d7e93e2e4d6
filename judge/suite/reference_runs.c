// Runs a build of a problem's reference on the candidates of a suite.
#include "judge/suite/references.h"

#include "system/clock.h"

enum { REFERENCE_MEGABYTES = 1024, BYTES_A_SECOND = 8 << 20 };
// A brute force that is too slow for this many cases will not manage the longer ones.
enum { MOST_TIME_OUTS = 6 };
// A case that takes the reference longer would use up the time on a few mutants.
static const double SLOWEST_USEFUL_SECONDS = 1;

typedef struct {
    reference_runs job;
    const size_t *places;
    int time_outs;
    double bytes_left;
} progress;

program_request reference_request(const problem_model *problem, const char *path) {
    program_request request = problem_request(problem, path);
    request.megabytes = MAX(request.megabytes, REFERENCE_MEGABYTES);
    return request;
}

static work_outcome draw_candidate(void *shared, surveyed_case *next) {
    const progress *state = shared;
    test_case_copy(&next->item, &state->job.cases->items[state->places[next->number]]);
    next->item.answered &= state->job.judges_output;
    return WORK_DONE;
}

static bool take_candidate(void *shared, const surveyed_case *done) {
    progress *state = shared;
    if (done->result.outcome == TRIAL_PASSED)
        state->job.take(state->job.shared, state->places[done->number], &done->result);
    state->time_outs += done->result.verdict == TIME_LIMIT;
    state->bytes_left -= (double)done->item.input.length;
    return state->time_outs < MOST_TIME_OUTS && state->bytes_left > 0;
}

bool reference_run_all(reference_runs job, const suite_recipe *recipe) {
    g_autofree size_t *places = test_cases_by_size(job.cases);
    double seconds = planned_seconds(recipe, SECONDS_FOR_MUTANTS) / 2;
    progress state = {job, places, .bytes_left = BYTES_A_SECOND * seconds};
    trial_manner manner = {.quick = true, .cut_off = SLOWEST_USEFUL_SECONDS};
    survey runs = survey_open(job.problem, job.built, manner, recipe->jobs);
    survey_begin(&runs, seconds);
    runs.deadline = clock_seconds() + guard_seconds(recipe, SECONDS_FOR_MUTANTS) / 2;
    survey_run(&runs, (survey_round){job.cases->count, draw_candidate, take_candidate, &state});
    survey_close(&runs, &(tl_error){0});
    return !runs.ran_out_of_time;
}
