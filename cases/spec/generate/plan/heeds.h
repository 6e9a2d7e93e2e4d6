// Tells each quantity which conditions bear on it, and each list which sums it is part of.
#ifndef CASES_SPEC_GENERATE_PLAN_HEEDS_H
#define CASES_SPEC_GENERATE_PLAN_HEEDS_H

#include "cases/spec/generate/plan/plan.h"

// For the conditions that there are now. It narrows the box by them.
void plan_heeds(spec_plan *plan);

// Once there will be no more conditions: sets aside the heeds that the box sees to.
void plan_live_heeds(spec_plan *plan);

#endif
