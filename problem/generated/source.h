// The case source of a problem that has its own programs: its tests, what its generators print,
// and what edits of tapes and texts make of that.
#ifndef PROBLEM_GENERATED_SOURCE_H
#define PROBLEM_GENERATED_SOURCE_H

#include "problem/problem.h"

// For a problem whose programs are in use.
bool problem_choose_source(problem_model *problem, tl_error *error);
void problem_use_generators(problem_model *problem);

#endif
