// All tiny inputs, in order of size. They are found as they are first asked for, by any thread.
#ifndef CASES_SPEC_GENERATE_TINY_H
#define CASES_SPEC_GENERATE_TINY_H

#include "cases/spec/generate/plan/plan.h"

typedef struct tiny_cases tiny_cases;

tiny_cases *tiny_cases_make(void);
void tiny_cases_free(tiny_cases *tiny);

// False if there are not so many.
bool tiny_case(const spec_plan *plan, uint64_t number, spec_values *out);

// A box of which every input is among the first `count`, or NULL. It lasts as long as the plan.
const range *tiny_limits(const spec_plan *plan, uint64_t count);

#endif
