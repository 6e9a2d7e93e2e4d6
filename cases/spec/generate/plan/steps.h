// Lists a description's quantities, and puts them in the order in which they are chosen.
#ifndef CASES_SPEC_GENERATE_PLAN_STEPS_H
#define CASES_SPEC_GENERATE_PLAN_STEPS_H

#include "cases/spec/generate/plan/plan.h"

void plan_quantities(spec_plan *plan);

#endif
