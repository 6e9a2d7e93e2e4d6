// Chooses a suite's cases from a pool of candidates.
#ifndef JUDGE_SUITE_SELECT_H
#define JUDGE_SUITE_SELECT_H

#include "judge/suite/suite.h"

typedef struct {
    int *items;
    size_t count;
} number_list;

typedef struct {
    bool is_landmark; // It is in every suite.
    number_list catches, features;
} candidate;

typedef struct {
    const task *problem;
    candidate *items;
    size_t count;
} candidate_pool;

typedef struct {
    size_t place; // In the pool.
    int fault;    // The one it was chiefly chosen to catch, or NO_FAULT.
} choice;

enum { NO_FAULT = -1 };

// Returns the choices, which the caller frees. The fault `left_out`, if any, does not guide them.
choice *select_cases(const candidate_pool *pool, int left_out, size_t *count);

// Whether the suite that is chosen without knowing the fault catches it all the same.
bool caught_when_left_out(const candidate_pool *pool, int fault);

#endif
