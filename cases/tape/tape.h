// Records the random choices of a generator, and makes it replay them. The orders and the answer
// pass through the side file, which the hooks in runner/support/tape* read and rewrite.
#ifndef CASES_TAPE_TAPE_H
#define CASES_TAPE_TAPE_H

#include "tiltlab/text.h"

#include "runner/support/tape/format.h"
#include <stdint.h>

#define FRACTION_BOUND (UINT64_C(1) << 53)

// Whether it is all that rand() or an engine gives, of which a generator mostly takes a remainder.
static inline bool choice_is_whole_output(tape_choice choice) {
    uint64_t bound = choice.bound;
    return bound == UINT64_MAX || bound == INT32_MAX ||
           (bound >= 1 << 24 && bound != FRACTION_BOUND && (bound & (bound - 1)) == 0);
}

static inline size_t choice_count(const tl_text *tape) {
    return tape->length / sizeof(tape_choice);
}

static inline tape_choice *choices_of(const tl_text *tape) {
    return (tape_choice *)(void *)tape->data;
}

// Each replaces `side` with an order. `seed` must also be that in the generator's arguments.
void tape_order_recording(uint32_t seed, tl_text *side);
void tape_order_replay(uint32_t seed, tl_span tape, tl_text *side);

// Replaces `tape` with the choices that were really used. False, with an empty tape, if there were
// none or too many, or if the generator repeated a stream. After a recording the case is good even
// so; after a replay it must be thrown away.
bool tape_of_run(tl_span side_after_run, tl_text *tape);

#endif
