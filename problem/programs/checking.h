// Decides whether an output is right: by the problem's checker, or by its rule.
#ifndef PROBLEM_PROGRAMS_CHECKING_H
#define PROBLEM_PROGRAMS_CHECKING_H

#include "problem/problem.h"

work_outcome programs_check(problem_context *context, const test_case *item, tl_span output,
                            output_source source);

#endif
