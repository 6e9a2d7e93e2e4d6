// Chooses a suite's cases from a pool of candidates.
#ifndef JUDGE_SUITE_SELECT_H
#define JUDGE_SUITE_SELECT_H

#include "judge/suite/suite.h"

typedef struct {
    int *items;
    size_t count;
} number_list;

void numbers_add(number_list *list, size_t number);

// What a suite is to catch is numbered in one series of targets: the problem's faults, then the
// mutants of its reference, then the edges of its references.
typedef struct {
    bool is_required;    // It is in every suite.
    bool is_barred;      // It is in none, whatever else is said of it.
    const char *purpose; // For a landmark, which is in every suite that has room. Otherwise NULL.
    number_list catches; // Targets.
    number_list features;
} candidate;

typedef struct {
    const problem_model *problem;
    candidate *items;
    size_t count;
    size_t size; // Of the suite. Zero for SUITE_SIZE, or more if the landmarks need it.
    size_t mutant_count, edge_count;
    size_t more_features; // Beyond the problem's.
} candidate_pool;

static inline size_t first_mutant(const candidate_pool *pool) {
    return pool->problem->fault_count;
}

static inline size_t first_edge(const candidate_pool *pool) {
    return first_mutant(pool) + pool->mutant_count;
}

typedef struct {
    size_t place; // In the pool.
    int target;   // The one it was chiefly chosen to catch, or NO_TARGET.
} choice;

enum { NO_TARGET = -1, MUTANT_KILLERS = 3 };

// Returns the choices, which the caller frees.
choice *select_cases(const candidate_pool *pool, size_t *count);

// Whether the suite that is chosen without knowing the fault catches it all the same.
bool caught_when_left_out(const candidate_pool *pool, int fault);

#endif
