// The state of one text shrinking, and the passes that work on it.
#ifndef CASES_SHRINKING_DESCENT_H
#define CASES_SHRINKING_DESCENT_H

#include "cases/edits/attempt.h"
#include "cases/edits/patches.h"
#include "cases/shrinking/axes.h"
#include "system/memo.h"

typedef struct {
    const case_attempts *attempts;
    tl_text *best;
    document page; // The best as it was at the last refresh. Patches are made against it.
    patch_list patches;
    tl_text candidate;
    memo outcomes;
    bool *understood; // For each count of the page: its likeliest reading gave a legal cut.
    size_t successes;
    bool stale, stopped;
} descent;

// Tries the page with the patches that were gathered. One that was tried before has its old
// outcome, and one that is no simpler passes.
candidate_outcome descent_try(descent *state);

// Makes the page the best again; false if it already was.
bool descent_refresh(descent *state);

// The same two at once, for edits that move no token. True if the candidate failed.
bool descent_take(descent *state);

// How many pieces a pass may try one by one. It falls as the case grows, which keeps a pass over
// megabytes from being quadratic.
size_t descent_allowance(const descent *state);

typedef enum { DROP_QUICKLY, DROP_WITH_REFUNDS, DROP_THOROUGHLY } drop_effort;

void drop_along_axes(descent *state, guesswork degree, drop_effort effort);
void drop_blindly(descent *state);
void lower_groups(descent *state);
void lower_singly(descent *state);
void lower_pairs(descent *state);
void simplify_words(descent *state);

#endif
