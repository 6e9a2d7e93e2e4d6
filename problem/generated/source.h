// The case source of a problem that has its own files: its tests, what its generators print, and
// what its description gives, be that written or drafted.
#ifndef PROBLEM_GENERATED_SOURCE_H
#define PROBLEM_GENERATED_SOURCE_H

#include "problem/problem.h"

// For a problem whose programs are in use. It reads the description, if one is written.
bool problem_choose_source(problem_model *problem, tl_error *error);

#endif
