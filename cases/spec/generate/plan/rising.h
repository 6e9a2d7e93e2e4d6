// Finds the values that must rise or fall from row to row, and has each leave room for the rest.
#ifndef CASES_SPEC_GENERATE_PLAN_RISING_H
#define CASES_SPEC_GENERATE_PLAN_RISING_H

#include "cases/spec/generate/plan/plan.h"

void derive_rising(spec_plan *plan);

// How far `other` must lie above `one` in their row. Negative if it need not.
spec_number least_rise(const spec_plan *plan, const quantity *one, const quantity *other);

#endif
