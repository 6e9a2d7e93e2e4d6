// Fills the model from the two tables of a built-in problem.
#ifndef PROBLEM_BUILTIN_BUILTIN_H
#define PROBLEM_BUILTIN_BUILTIN_H

#include "fuzz/generate.h"
#include "problem/problem.h"

// The plan names the problem, and may narrow the generated cases; its seed is not used. A narrowed
// problem has no fixed cases.
problem_model problem_of_builtin(const case_plan *plan);

// The plan, by which the engines in fuzz/ work on compiled-in solvers. NULL if it has none.
const case_plan *problem_solvers(const problem_model *problem);

#endif
