// Asks a problem's validator whether inputs are legal.
#ifndef PROBLEM_PROGRAMS_LEGALITY_H
#define PROBLEM_PROGRAMS_LEGALITY_H

#include "problem/programs/recipe.h"

// Without a validator, SKIPPED; if REJECTED, `why` has its complaint.
work_outcome validator_judge(problem_context *context, tl_span text);
// The same for an input as somebody saved it, which is made exact.
work_outcome validator_take_saved(problem_context *context, test_case *item);
// An illegal case is the problem's fault.
work_outcome validator_require_legal(problem_context *context, test_case *item);

#endif
