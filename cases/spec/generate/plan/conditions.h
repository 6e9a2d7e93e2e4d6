// Gathers a plan's conditions, with those that follow from them and let an early choice leave room
// for a later one.
#ifndef CASES_SPEC_GENERATE_PLAN_CONDITIONS_H
#define CASES_SPEC_GENERATE_PLAN_CONDITIONS_H

#include "cases/spec/generate/plan/plan.h"

// Only its test, scope, source, `is_derived` and `on_border` need be set.
void condition_add(spec_plan *plan, condition rule);
// Adds `one` and `other` in that relation, as following from a rule.
void condition_derive(spec_plan *plan, const spec_rule *source, const spec_list *scope,
                      const spec_expression *one, spec_operation relation,
                      const spec_expression *other);

// If the condition only says that the quantity lies beyond a limit, that is in the result.
heed heed_of(const spec_plan *plan, const condition *rule, const quantity *asked);

// The tightest bound of a quantity that is the same throughout a row of `scope`.
const spec_expression *steady_bound(spec_plan *plan, const quantity *asked, const spec_list *scope,
                                    bool is_upper);

// From L ≤ y and y ≤ U, where y is chosen last, L ≤ U.
void derive_chains(spec_plan *plan);

#endif
