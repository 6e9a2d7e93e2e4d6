// Searches for the deepest case of a size, by independent attempts on several threads.
#ifndef FUZZ_HARDEST_H
#define FUZZ_HARDEST_H

#include "fuzz/lab.h"
#include "system/budget.h"

// Writes the deepest case found and returns its depth. It ends early at a proven maximum.
// The budget counts attempts, and its progress function is told the depth so far.
int hardest_search(const builtin_problem *builtin, tl_size size, uint64_t seed,
                   const search_budget *budget, void *deepest);

#endif
