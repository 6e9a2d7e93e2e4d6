#include "cases/shrinking/descent.h"

#include "base/random.h"
#include "system/strings.h"

candidate_outcome descent_try(descent *state) {
    patches_apply(&state->patches, &state->page, &state->candidate);
    tl_span candidate = tl_text_span(&state->candidate);
    if (state->stopped)
        return CANDIDATE_STOP;
    if (!text_is_simpler(candidate, tl_text_span(state->best)))
        return CANDIDATE_PASSES;
    uint64_t signature = signature_of(candidate);
    int64_t known;
    if (memo_find(&state->outcomes, signature, &known))
        return (candidate_outcome)known;
    candidate_outcome outcome = state->attempts->attempt(state->attempts->context, candidate);
    memo_set(&state->outcomes, signature, outcome);
    state->stopped = outcome == CANDIDATE_STOP;
    if (outcome == CANDIDATE_FAILS) {
        text_set(state->best, candidate);
        state->successes++;
        state->stale = true;
    }
    return outcome;
}

bool descent_refresh(descent *state) {
    if (!state->stale)
        return false;
    document_read(&state->page, tl_text_span(state->best));
    free(state->understood);
    state->understood = tl_allocate(state->page.token_count + 1, sizeof *state->understood);
    state->stale = false;
    return true;
}

bool descent_take(descent *state) {
    descent_try(state);
    return descent_refresh(state);
}

size_t descent_allowance(const descent *state) {
    enum { BYTES_A_PASS = 1 << 21, FEWEST_PIECES = 8 };
    return more(BYTES_A_PASS / (state->best->length + 1), FEWEST_PIECES);
}
