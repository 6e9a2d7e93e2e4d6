// Questions to the validator, within an allowance, and the search for a bound by them.
#ifndef CASES_DRAFT_LEARN_ASKING_H
#define CASES_DRAFT_LEARN_ASKING_H

#include "cases/draft/sketch/request.h"
#include "system/memo.h"

// Starts with its validator, and otherwise as `{0}`.
typedef struct {
    const draft_validator *validator;
    size_t questions, bytes;
    bool has_stopped;
    const char *complaint; // About the last text.
    memo answers;          // For each text, -1 or the place of its complaint.
    string_list complaints;
    string_list legal; // The short texts that it has accepted.
} asking;

void asking_close(asking *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(asking, asking_close)

// Asks once for each text. DRAFT_STOP too when the allowance is spent.
draft_answer ask_about(asking *self, tl_span text);

// Reads `[1, 2*10^9]` from a complaint, with both ends times ten to the power of `decimals`.
bool complaint_range(const char *complaint, size_t decimals, int64_t *low, int64_t *high);

typedef struct {
    void *context;
    draft_answer (*accepts)(void *context, int64_t value);
    int sign; // With -1 the values are the negatives of those in the text, to find a low bound.
} bound_question;

// Raises `legal` to the largest value up to `limit` that is accepted, if all below it are. Returns
// whether the next one was refused.
bool find_bound(const asking *self, const bound_question *question, int64_t *legal, int64_t limit);

// Any other may follow from earlier values, in a way that the questions have not shown.
bool bound_is_round(int64_t bound);

#endif
