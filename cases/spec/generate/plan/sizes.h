// Decides how large each count can be in a case of a given size.
#ifndef CASES_SPEC_GENERATE_PLAN_SIZES_H
#define CASES_SPEC_GENERATE_PLAN_SIZES_H

#include "cases/spec/generate/plan/plan.h"

enum { SMALL_SIDE = 10, MEDIUM_SIDE = 300, MEDIUM_BYTES = 100000, MOST_BYTES = 10000000 };

#define ANY_SIDE ((uint64_t)1 << 40) // Vertices take no room, and so may be this many.

typedef struct {
    uint64_t side;             // No count goes beyond this,
    uint64_t bytes;            // nor the text beyond about this.
    const quantity *stretched; // If not NULL, it takes all that it can before the others.
    uint64_t tests;            // How many, unless they are stretched.
} size_wish;

// Sets the high end of each count's aim, so that together they keep to rules such as H*W ≤ 10^6.
void sizes_fit(const spec_plan *plan, size_wish wish, range *aims);

// Whether the counts can be at the high ends of these aims all at once.
bool sizes_fit_together(const spec_plan *plan, range *aims);

void plan_sides(spec_plan *plan);

#endif
