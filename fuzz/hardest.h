// Searches for the deepest case of a size, by independent attempts on several threads.
#ifndef FUZZ_HARDEST_H
#define FUZZ_HARDEST_H

#include "fuzz/cases.h"
#include "system/budget.h"

typedef struct {
    const builtin_problem *builtin; // One with exhaustive tools.
    tl_size size;
    case_list starts; // None larger than `size`. Attempts take these and a random one in turn.
    uint64_t seed;
    search_budget budget; // It counts steps, and its progress function is told the depth so far.
} hardest_job;

// Writes the deepest case found and returns its depth. It ends early at a proven maximum. If only
// the count ends it, the case does not depend on the number of threads.
int hardest_search(const hardest_job *job, void *deepest);

#endif
