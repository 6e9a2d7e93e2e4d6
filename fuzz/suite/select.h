// Chooses a suite's cases from a pool of candidates.
#ifndef FUZZ_SUITE_SELECT_H
#define FUZZ_SUITE_SELECT_H

#include "fuzz/suite/suite.h"

enum { MOST_FEATURES_KEPT = 62 };

typedef struct {
    const char *origin;  // A family's name, or the like.
    const char *purpose; // If not NULL, it is in every suite, under this name.
    fault_set catches;
    uint16_t feature_count, features[MOST_FEATURES_KEPT];
} candidate;

typedef struct {
    size_t place; // In the pool.
    int fault;    // The one it was chiefly chosen to catch, or -1.
} choice;

// Fills `chosen` and returns how many there are. Only the faults in `known` guide the choice.
size_t select_cases(const candidate *pool, size_t pool_size, const solver_list *faults,
                    fault_set known, choice chosen[MOST_SUITE_CASES]);

#endif
