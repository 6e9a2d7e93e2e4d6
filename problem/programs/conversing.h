// The verdict on a dialogue. problem/dialogue.h has the same for a program under test.
#ifndef PROBLEM_PROGRAMS_CONVERSING_H
#define PROBLEM_PROGRAMS_CONVERSING_H

#include "problem/programs/programs.h"

// As reference_run, for an interactive problem. The output is what the interactor wrote for the
// checker, and is empty if there is none.
work_outcome reference_converse(problem_context *context, role_program *reference,
                                const test_case *item, double seconds, run_manner manner);

#endif
