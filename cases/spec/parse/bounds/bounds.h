// Sees that everything has its bounds.
#ifndef CASES_SPEC_PARSE_BOUNDS_BOUNDS_H
#define CASES_SPEC_PARSE_BOUNDS_BOUNDS_H

#include "cases/spec/parse/meaning/structure.h"

// Fills in the ranges of the description's variables and lists, and where graphs and permutations
// start.
void bounds_settle(structure *all, const spec_description *spec);

#endif
