// Works out what each quantity is for: an index, a letter of an alphabet, a marker.
#ifndef CASES_SPEC_GENERATE_PLAN_ROLES_H
#define CASES_SPEC_GENERATE_PLAN_ROLES_H

#include "cases/spec/generate/plan/plan.h"

// Gives bounds to what the conditions have left with none, such as the letters of a word.
void plan_default_bounds(spec_plan *plan);
void plan_roles(spec_plan *plan);

// The count that an expression is, but for a constant. An index stands for its list's. Or NULL.
const quantity *count_behind(const spec_plan *plan, const spec_expression *expression,
                             spec_number *constant);

// How far a value is from the plainest that it could be.
spec_number plainness_rank(const spec_plan *plan, const quantity *asked, spec_number value);

#endif
