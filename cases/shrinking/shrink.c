// The order of the passes: cheap and coarse ones first, and back to them after any success.
#include "cases/shrinking/shrink.h"

#include "cases/shrinking/descent.h"

static void drop_likely(descent *state) {
    drop_along_axes(state, GUESS_LIKELY, DROP_QUICKLY);
}

static void drop_others(descent *state) {
    drop_along_axes(state, GUESS_OTHERS, DROP_QUICKLY);
}

static void drop_with_refunds(descent *state) {
    drop_along_axes(state, GUESS_LIKELY, DROP_WITH_REFUNDS);
}

static void drop_unannounced(descent *state) {
    drop_along_axes(state, GUESS_UNANNOUNCED, DROP_QUICKLY);
}

static void drop_thoroughly(descent *state) {
    drop_along_axes(state, GUESS_LIKELY, DROP_THOROUGHLY);
    drop_along_axes(state, GUESS_OTHERS, DROP_THOROUGHLY);
}

static void simplify_values(descent *state) {
    lower_groups(state);
    simplify_words(state);
}

static void (*const PASSES[])(descent *) = {
    drop_likely,  drop_others,     drop_with_refunds, drop_unannounced, simplify_values,
    lower_singly, drop_thoroughly, lower_pairs,       drop_blindly,
};

void text_shrink(tl_text *best, const case_attempts *attempts) {
    descent state = {.attempts = attempts, .best = best, .stale = true};
    descent_refresh(&state);
    // A pass that gains little does not start the round again: that would repeat the earlier
    // passes for each small gain of a later one.
    size_t fruitless = 0;
    for (size_t pass = 0; fruitless < COUNT_OF(PASSES) && !state.stopped;) {
        size_t successes = state.successes, length = best->length;
        PASSES[pass](&state);
        fruitless = state.successes == successes ? fruitless + 1 : 0;
        bool gained_much = best->length < length - length / 8;
        pass = gained_much ? 0 : (pass + 1) % COUNT_OF(PASSES);
    }
    document_free(&state.page);
    free(state.understood);
    patches_free(&state.patches);
    tl_text_free(&state.candidate);
    memo_free(&state.outcomes);
}
