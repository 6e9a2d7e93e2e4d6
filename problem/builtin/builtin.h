// A built-in problem as a problem: an adapter over its two tables.
#ifndef PROBLEM_BUILTIN_BUILTIN_H
#define PROBLEM_BUILTIN_BUILTIN_H

#include "fuzz/generate.h"
#include "problem/problem.h"

// The plan names the problem, and may narrow the generated cases; its seed is not used. A narrowed
// problem has no fixed cases.
problem_model problem_of_builtin(const case_plan *plan);

#endif
