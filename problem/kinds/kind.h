// Settles which kind of problem it is, once its programs are known.
#ifndef PROBLEM_KINDS_KIND_H
#define PROBLEM_KINDS_KIND_H

#include "problem/problem.h"

// `tested` has the programs that are about to be tried, and may be NULL.
bool problem_settle_kind(problem_model *problem, program_kind given, char *const *tested,
                         tl_error *error);

#endif
