// Gets a problem's answers from its references and its answer files, and holds them against each
// other before anybody is blamed.
#ifndef PROBLEM_PROGRAMS_ANSWERS_H
#define PROBLEM_PROGRAMS_ANSWERS_H

#include "problem/problem.h"

work_outcome references_answer(problem_context *context, test_case *item, answer_manner manner);

#endif
