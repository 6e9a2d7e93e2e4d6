#include "fuzz/shrink.h"

#include "fuzz/cases.h"
#include "fuzz/generate.h"
#include "system/clock.h"
#include "system/interrupt.h"

enum { FRESH_STARTS = 1500 };

typedef struct {
    const shrink_job *job;
    void *best, *trial;
    size_t weight;
    uint64_t tried, most_tried;
    double deadline;
    bool ran_out_of_time;
} shrinker;

static bool may_go_on(shrinker *state) {
    if (state->tried >= state->most_tried || (state->job->stop && *state->job->stop) ||
        interrupted())
        return false;
    bool is_late = clock_seconds() >= state->deadline;
    state->ran_out_of_time |= is_late;
    return !is_late;
}

static bool adopt_if_failing(shrinker *state) {
    const tl_problem *problem = state->job->builtin->problem;
    state->tried++;
    if (!state->job->still_fails(state->job->context, state->trial))
        return false;
    tl_case_copy(problem, state->best, state->trial);
    state->weight = case_weight(problem, state->best);
    return true;
}

// After a success the same step number is tried again, and the pass goes on from there.
static void take_steps(shrinker *state) {
    const problem_lab *lab = state->job->builtin->lab;
    for (bool progress = true; progress;) {
        progress = false;
        for (size_t step = 0; may_go_on(state);) {
            step_outcome outcome = lab->shrink(state->best, step, state->trial);
            if (outcome == STEPS_ENDED)
                break;
            if (outcome == STEP_TAKEN && adopt_if_failing(state))
                progress = true;
            else
                step++;
        }
    }
}

static bool start_from_trial(shrinker *state) {
    return may_go_on(state) &&
           case_weight(state->job->builtin->problem, state->trial) < state->weight &&
           adopt_if_failing(state);
}

static void try_known_starts(shrinker *state) {
    const builtin_problem *builtin = state->job->builtin;
    g_auto(case_list) known = {0};
    cases_add_known(&known, builtin, &(tl_error){0}); // With none, a finding is only less small.
    for (size_t i = 0; i < known.count; i++) {
        for (int way = 0; way <= builtin->lab->symmetry_count; way++) {
            if (way == 0)
                tl_case_copy(builtin->problem, state->trial, known.items[i]);
            else
                builtin->lab->transform(known.items[i], way, state->trial);
            if (start_from_trial(state))
                take_steps(state);
        }
    }
}

bool shrink_case(const shrink_job *job, void *input) {
    const tl_problem *problem = job->builtin->problem;
    g_autofree void *trial = tl_case_new(problem);
    double start = clock_seconds();
    uint64_t candidates = job->candidates ? job->candidates : UINT64_MAX;
    // A large case could use up everything, though a smaller start would have been quicker.
    shrinker state = {job,
                      input,
                      trial,
                      case_weight(problem, input),
                      .most_tried = candidates / 2,
                      .deadline = start + job->seconds / 2};
    take_steps(&state);
    state.most_tried = candidates;
    state.deadline = start + job->seconds;
    if (job->from_corpus)
        try_known_starts(&state);
    for (uint64_t index = 0; index < FRESH_STARTS && may_go_on(&state); index++) {
        generate_in_tier(job->builtin, 0, index, index % 2 ? TIER_SMALL : TIER_TINY, state.trial);
        if (start_from_trial(&state))
            take_steps(&state);
    }
    take_steps(&state);
    return !state.ran_out_of_time;
}
