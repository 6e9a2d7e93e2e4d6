// Works out expressions and rules on a case's values.
#ifndef CASES_SPEC_MODEL_EVALUATE_H
#define CASES_SPEC_MODEL_EVALUATE_H

#include "cases/spec/model/values.h"

typedef enum {
    EVALUATED,
    BEYOND_THE_LIST, // A subscript made of indices left its list, so the rule says nothing here.
    UNDEFINED,       // One that a value gives did, or something was divided by zero.
} spec_evaluation;

// What the expression names must have been filled in.
spec_evaluation spec_evaluate(const spec_expression *expression, spec_place *place,
                              spec_number *result);

// The list whose row holds an EXPR_VALUE, or the list of an EXPR_LENGTH or EXPR_WHOLE.
static inline const spec_list *spec_holder_of(const spec_expression *expression) {
    return expression->operation == EXPR_VALUE ? expression->variable->list
                                               : expression->list->parent;
}

// Moves the place to that row.
spec_evaluation spec_locate(const spec_expression *expression, spec_place *place);

bool spec_is_prime(spec_number number);

// At the row in hand of its scope. If a rule about a list does not, the place is left at the row
// that breaks it, if one does.
bool spec_rule_holds(const spec_rule *rule, spec_place *place);

// The first rule that the values break, or NULL; `where` may be NULL. It takes linear time, and
// trusts that every list has the length that the layout gives it.
const spec_rule *spec_broken_rule(const spec_description *spec, const spec_values *values,
                                  spec_place *where);

#endif
