// Finds out why a program and its interactor wait for each other.
#ifndef PROBLEM_PROGRAMS_BOTH_WAITING_H
#define PROBLEM_PROGRAMS_BOTH_WAITING_H

#include "problem/programs/interactor.h"

// Puts the cause in the context's `why`. BROKEN if it lies with the interactor. A quick run is only
// described, since it is never the last word.
work_outcome both_waiting_explain(problem_context *context, const test_case *item,
                                  const dialogue_party *partner, const interaction *stuck);

#endif
