// Finds which values of the quantity in question its conditions leave. None that could be part of a
// legal case is ever ruled out, on which the claim to have tried every tiny input rests.
#ifndef CASES_SPEC_GENERATE_PLAN_NARROWING_H
#define CASES_SPEC_GENERATE_PLAN_NARROWING_H

#include "cases/spec/generate/plan/outlook.h"

// False, with the rule blamed, only if it is sure to be broken. Its scope is in hand.
bool condition_may_hold(outlook *view, const condition *rule);

// These go by the first `count` of the quantity's heeds. The first narrows the candidate as far as
// that is quickly done, and the second tests it against what that may have left out.
bool narrow_candidate(outlook *view, size_t count);
bool heeds_allow(outlook *view, size_t count);
void narrow_to_meet(outlook *view, const spec_expression *test);

// Whether some value of a range may do. It has to be exact only for a single one.
typedef bool range_test(void *context, range values);

// Moves `at` towards `end` and on to the first value that passes. False if there is none, or the
// steps run out: then those that it has passed over are still ruled out.
bool first_that_passes(range_test *test, void *context, spec_number *at, spec_number end,
                       int64_t *steps);

// Narrows a box until it agrees with the conditions. With `blames`, it notes who narrowed what.
void box_narrow(const spec_plan *plan, range *box, bool blames);

#endif
