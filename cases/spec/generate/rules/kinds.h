// How each kind of rule is met. A new kind is one entry in the table.
#ifndef CASES_SPEC_GENERATE_RULES_KINDS_H
#define CASES_SPEC_GENERATE_RULES_KINDS_H

#include "cases/spec/generate/plan/plan.h"

// Turns the description's rules into conditions and constraints.
void plan_rules(spec_plan *plan);

#endif
