// Makes a failing case as simple as it will go, by editing its values.
#ifndef CASES_SPEC_EDIT_SHRINK_H
#define CASES_SPEC_EDIT_SHRINK_H

#include "cases/attempt.h"
#include "cases/spec/generate/generate.h"

typedef struct {
    // A candidate meets the description, is simpler than the best so far, and comes only once.
    candidate_outcome (*try_candidate)(void *context, const spec_values *candidate);
    void *context;
    uint64_t candidates; // How many may be tried.
    // Only edits of the case are tried, and no fresh cases: for a guessed description, whose fresh
    // cases may be illegal with nobody to say so.
    bool only_edits;
} spec_shrink_job;

// Replaces legal values by the last candidate that failed, and returns whether there was one. The
// same verdicts always lead to the same candidates.
bool spec_shrink(const spec_plan *plan, spec_values *values, const spec_shrink_job *job);

#endif
