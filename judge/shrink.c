#include "judge/shrink.h"

#include "judge/confirm.h"

#include <math.h>
#include <stdlib.h>

static const double SHRINK_SECONDS = 4;
// A large case that is merely slow seldom has a much smaller one that is.
static const double SECONDS_FOR_LARGE_TIME_OUT = 1.5;

typedef struct {
    tester *bench;
    verdict wanted;
    trial_manner manner;
    void (*announce)(const char *stage);
} shrinker;

trial_manner manner_of_retrials(const tester *bench, const failure *found, bool quick) {
    const trial *result = &found->result;
    double took = result->verdict == TIME_LIMIT ? 0 : result->run.report.cpu_seconds;
    return (trial_manner){.quick = quick,
                          .cut_off = fmax(hang_seconds(bench->tested), 4 * took),
                          .variation = result->variation};
}

// The user has a confirmed finding already, and is not to lose it because the problem's files
// stumble over some smaller case. Returns whether that, or nothing, was the error.
static bool forgive_problem(tester *bench) {
    if (bench->context.error.kind == TL_BAD_INPUT)
        bench->context.error.kind = TL_NO_ERROR;
    return bench->context.error.kind == TL_NO_ERROR;
}

static void announce_size(const shrinker *state, const task_case *item) {
    if (!state->announce)
        return;
    char *stage = string_format("shrinking: %zu bytes", item->input.length);
    state->announce(stage);
    free(stage);
}

static task_outcome still_fails(void *context, task_case *candidate) {
    const shrinker *state = context;
    bool fails = false;
    if (task_answer(&state->bench->context, candidate, ANSWER_QUICKLY) == TASK_DONE) {
        trial result = trial_run(state->bench, candidate, state->manner);
        fails = result.outcome == TRIAL_FAILED && result.verdict == state->wanted;
        trial_free(&result);
    }
    if (!forgive_problem(state->bench))
        return TASK_BROKEN;
    if (fails)
        announce_size(state, candidate);
    return fails ? TASK_DONE : TASK_REJECTED;
}

static bool is_confirmed(const shrinker *state, task_case *smaller, failure *found) {
    if (task_answer(&state->bench->context, smaller, ANSWER_QUICKLY) != TASK_DONE)
        return false;
    trial_manner fresh = {.variation = state->manner.variation};
    case_outcome outcome = case_try(state->bench, smaller, fresh, FOLLOW_UP_TIME_OUTS);
    bool confirmed = outcome.conclusion == CASE_FAILED && outcome.last.verdict == state->wanted;
    if (confirmed)
        failure_set(found, smaller, &outcome.last);
    trial_free(&outcome.last);
    return confirmed;
}

// REJECTED: it found a smaller case, and that was not confirmed.
static task_outcome shrink_and_confirm(shrinker *state, failure *found) {
    task_context *context = &state->bench->context;
    bool is_slow_and_large = state->wanted == TIME_LIMIT && found->item.large;
    simplify_job job = {still_fails, state,
                        is_slow_and_large ? SECONDS_FOR_LARGE_TIME_OUT : SHRINK_SECONDS};
    task_case smaller = {0};
    task_case_copy(&smaller, &found->item);
    task_outcome outcome = context->problem->table->simplify(context, &smaller, &job);
    bool changed = !tl_span_equal(tl_text_span(&smaller.input), tl_text_span(&found->item.input));
    if (outcome == TASK_DONE && changed && !is_confirmed(state, &smaller, found))
        outcome = TASK_REJECTED;
    task_case_free(&smaller);
    return forgive_problem(state->bench) ? outcome : TASK_BROKEN;
}

task_outcome shrink_failure(tester *bench, failure *found, bool quick,
                            void (*announce)(const char *stage)) {
    if (!bench->context.problem->table->simplify)
        return TASK_DONE;
    quick = quick && program_has_quick_path(bench->tested);
    shrinker state = {bench, found->result.verdict, manner_of_retrials(bench, found, quick),
                      announce};
    announce_size(&state, &found->item);
    task_outcome outcome = shrink_and_confirm(&state, found);
    if (outcome == TASK_REJECTED && quick && state.wanted != TIME_LIMIT) {
        state.manner.quick = false; // The quick path may be what led it astray.
        outcome = shrink_and_confirm(&state, found);
    }
    return outcome == TASK_REJECTED ? TASK_DONE : outcome;
}
