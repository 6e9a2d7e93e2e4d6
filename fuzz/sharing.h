// Finds out whether an outside solver's threads share memory. Under a guard they never meet, so
// two are made to, and what fails then is tried on one thread as well.
#ifndef FUZZ_SHARING_H
#define FUZZ_SHARING_H

#include "fuzz/cases.h"

// A few small cases, always the same, for a solver to work on before or beside another.
case_list sharing_company(const builtin_problem *builtin);

// With `input` as one thread's only case, for about so many seconds.
bool sharing_spoils(const tl_call *call, const case_list *company, const void *input,
                    double seconds);

// With the company alone. Returns the one of them that was spoilt, or NULL.
const void *sharing_find(const tl_call *call, const case_list *company);

#endif
