// What shrinkers ask of their caller, and the order that they descend.
#ifndef CASES_ATTEMPT_H
#define CASES_ATTEMPT_H

#include "tiltlab/text.h"

typedef enum {
    CANDIDATE_ILLEGAL, // The validator refused it.
    CANDIDATE_PASSES,  // Legal, but the program does not fail on it, or it had to be skipped.
    CANDIDATE_FAILS,   // It fails in the same way: the caller has kept it as the best.
    CANDIDATE_STOP     // Out of time, or broken: return at once.
} candidate_outcome;

// Every candidate is simpler than the best so far, and none comes twice in one call of a shrinker.
// The shrinker copies a failing one into its `best`; `attempt` may do so too.
typedef struct {
    void *context;
    candidate_outcome (*attempt)(void *context, tl_span candidate);
} case_attempts;

// A strict, well-founded order: shorter, or else smaller at the first byte that differs.
bool text_is_simpler(tl_span candidate, tl_span best);

#endif
