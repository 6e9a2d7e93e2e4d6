// Shrinks a case by changing many of its values at once.
#ifndef CASES_SPEC_EDIT_SHRINKING_COLUMNS_H
#define CASES_SPEC_EDIT_SHRINKING_COLUMNS_H

#include "cases/spec/edit/shrinking/descent.h"

// Ranks, divides and shifts the numbers of each variable, and of all together.
void shrink_scales(value_descent *descent);

// Makes runs of each variable's values the plainest that they can be.
void shrink_runs(value_descent *descent, bool is_thorough);

int64_t plainest_value(const spec_plan *plan, const quantity *asked);

#endif
