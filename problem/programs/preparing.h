// Reads the tests and builds those of a problem's programs that a command needs.
#ifndef PROBLEM_PROGRAMS_PREPARING_H
#define PROBLEM_PROGRAMS_PREPARING_H

#include "problem/programs/programs.h"

// Sets up the next of `all`. The flags are for a language that has sanitizers, and may be NULL.
role_program *programs_add(const problem_model *problem, const char *path, const char *flags);

bool programs_prepare(problem_model *problem, int needs, int jobs, tl_error *error);

#endif
