#include "judge/shrink.h"

#include "judge/confirm.h"

#include <math.h>
#include <stdlib.h>

static const double SHRINK_SECONDS = 5;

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

// Returns false if it found a smaller case, and that was not confirmed.
static bool shrink_and_confirm(shrinker *state, failure *found) {
    task_context *context = &state->bench->context;
    task_case smaller = {0};
    task_case_copy(&smaller, &found->item);
    bool confirmed = true;
    simplify_job job = {still_fails, state, SHRINK_SECONDS};
    if (context->problem->table->simplify(context, &smaller, &job) == TASK_DONE &&
        !tl_span_equal(tl_text_span(&smaller.input), tl_text_span(&found->item.input))) {
        case_outcome outcome = {.conclusion = CASE_SKIPPED};
        if (task_answer(context, &smaller, ANSWER_QUICKLY) == TASK_DONE)
            outcome =
                case_try(state->bench, &smaller,
                         (trial_manner){.variation = state->manner.variation}, FOLLOW_UP_TIME_OUTS);
        confirmed = outcome.conclusion == CASE_FAILED && outcome.last.verdict == state->wanted;
        if (confirmed)
            failure_set(found, &smaller, &outcome.last);
        trial_free(&outcome.last);
    }
    task_case_free(&smaller);
    return confirmed;
}

bool shrink_failure(tester *bench, failure *found, bool quick,
                    void (*announce)(const char *stage)) {
    if (!bench->context.problem->table->simplify)
        return true;
    quick = quick && program_has_quick_path(bench->tested);
    shrinker state = {bench, found->result.verdict, manner_of_retrials(bench, found, quick),
                      announce};
    announce_size(&state, &found->item);
    bool confirmed = shrink_and_confirm(&state, found);
    if (!confirmed && quick && state.wanted != TIME_LIMIT && forgive_problem(bench)) {
        state.manner.quick = false; // The quick path may be what led it astray.
        shrink_and_confirm(&state, found);
    }
    return forgive_problem(bench);
}
