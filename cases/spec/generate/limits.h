// Says in the description's own names which inputs lie within some limits.
#ifndef CASES_SPEC_GENERATE_LIMITS_H
#define CASES_SPEC_GENERATE_LIMITS_H

#include "cases/spec/generate/plan/plan.h"

// Appends "every input with N ≤ 4 and A_i ≤ 3". Returns whether they leave no input out.
bool write_limits(const spec_plan *plan, const range *limits, tl_text *out);

#endif
