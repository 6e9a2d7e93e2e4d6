// Questions to the validator while one case is grown, and the search for a bound.
#ifndef CASES_GROWING_VALIDATION_H
#define CASES_GROWING_VALIDATION_H

#include "cases/growing/grow.h"
#include "system/memo.h"
#include "system/strings.h"

typedef struct {
    const case_validator *validator;
    memo *bounds; // What earlier cases taught: first guesses, never taken on trust.
    memo answers; // For each text, -1 or the place of its complaint.
    string_list complaints;
    const char *complaint; // About the last text.
    size_t runs_left, bytes_left;
    bool stopped;
} validation;

validation validation_open(const case_validator *validator, memo *bounds, size_t most_bytes);
void validation_close(validation *asking);

// Asks once for each text. False too when time or the allowance of runs is spent.
bool validation_accepts(validation *asking, tl_span text);

typedef struct {
    void *context;
    bool (*accepts)(void *context, int64_t value); // Through validation_accepts.
    uint64_t key;                                  // Names the bound from case to case.
    bool exact;                                    // Or else a round number will do.
    bool mirrored; // The values are the negatives of those in the text, to find a lower bound.
} bound_question;

// The largest value from `legal` to `limit` that is accepted, if all below it are.
int64_t validation_bound(validation *asking, const bound_question *question, int64_t legal,
                         int64_t limit);

#endif
