// Questions to the validator while one case is grown, and the search for a bound.
#ifndef TASK_EDITS_INQUIRY_H
#define TASK_EDITS_INQUIRY_H

#include "system/strings.h"
#include "task/edits/grow.h"
#include "task/edits/memo.h"

typedef struct {
    const case_validator *validator;
    memo *bounds; // What earlier cases taught: first guesses, never taken on trust.
    memo answers; // For each text, -1 or the place of its complaint.
    string_list complaints;
    const char *complaint; // About the last text.
    size_t runs_left, bytes_left;
    bool stopped;
} inquiry;

inquiry inquiry_open(const case_validator *validator, memo *bounds, size_t most_bytes);
void inquiry_close(inquiry *asking);

// Asks once for each text. False too when time or the allowance of runs is spent.
bool inquiry_accepts(inquiry *asking, tl_span text);

typedef struct {
    void *context;
    bool (*accepts)(void *context, int64_t value); // Through inquiry_accepts.
    uint64_t key;                                  // Names the bound from case to case.
    bool exact;                                    // Or else a round number will do.
    bool mirrored; // The values are the negatives of those in the text, to find a lower bound.
} bound_question;

// The largest value from `legal` to `limit` that is accepted, if all below it are.
int64_t inquiry_bound(inquiry *asking, const bound_question *question, int64_t legal,
                      int64_t limit);

#endif
