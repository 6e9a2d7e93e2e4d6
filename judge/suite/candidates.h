// The candidates from which a suite is chosen.
#ifndef JUDGE_SUITE_CANDIDATES_H
#define JUDGE_SUITE_CANDIDATES_H

#include "judge/suite/select.h"
#include "system/interrupt.h"
#include "system/memo.h"

typedef struct {
    test_suite *suite; // Its skipped cases are counted.
    problem_context context;
    test_cases cases; // In the order of the list.
    candidate_list candidates;
    memo places;  // By the signature of an input.
    size_t bytes; // Of the candidates' texts.
    bool has_feature[CASE_FEATURES];
} suite_builder;

static inline bool goes_well(const suite_builder *state) {
    return state->context.error.kind == TL_NO_ERROR && !interrupted();
}

// Adds the given cases, the problem's landmarks, and generated cases.
bool candidates_gather(suite_builder *state, const suite_recipe *recipe);

// Adds an answered case that has to be in the suite, or makes its like in the list such a one.
void candidates_require(suite_builder *state, const test_case *item, const char *purpose);

// Answers the chosen ones surely. One that has to be skipped is counted and excluded, so that
// another is chosen in its place. Returns whether there was none.
bool candidates_confirm(suite_builder *state, const choice *chosen, size_t count);

// Hands the context's error, if it has one, to `error`. Returns whether it had none.
bool suite_builder_close(suite_builder *state, tl_error *error);

#endif
