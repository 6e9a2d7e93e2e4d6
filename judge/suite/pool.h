// The candidates from which a suite is chosen.
#ifndef JUDGE_SUITE_POOL_H
#define JUDGE_SUITE_POOL_H

#include "judge/suite/select.h"
#include "system/memo.h"

typedef struct {
    test_suite *suite; // Its skipped cases are counted.
    problem_context context;
    test_cases cases; // In the order of the pool.
    candidate_pool pool;
    memo places;  // By the signature of an input.
    size_t bytes; // Of the candidates' texts.
    bool has_feature[CASE_FEATURES];
} pool_builder;

// Adds the given cases, the problem's landmarks, and generated cases.
bool pool_fill(pool_builder *state, const suite_recipe *recipe);

// Adds an answered case that has to be in the suite, or makes its like in the pool such a one.
void pool_require(pool_builder *state, const test_case *item, const char *purpose);

// Answers a candidate surely. False if it has to be skipped, which is counted.
bool pool_confirm(pool_builder *state, size_t place);

// Hands the context's error, if it has one, to `error`. Returns whether it had none.
bool pool_close(pool_builder *state, tl_error *error);

#endif
