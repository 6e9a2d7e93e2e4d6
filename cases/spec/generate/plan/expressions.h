// Looks into expressions, and builds more.
#ifndef CASES_SPEC_GENERATE_PLAN_EXPRESSIONS_H
#define CASES_SPEC_GENERATE_PLAN_EXPRESSIONS_H

#include "cases/spec/generate/plan/plan.h"

// Whether it is an EXPR_VALUE, EXPR_LENGTH or EXPR_WHOLE.
static inline bool is_reference(const spec_expression *expression) {
    return expression->operation >= EXPR_VALUE && expression->operation <= EXPR_WHOLE;
}

static inline bool has_subscripts(const spec_expression *reference) {
    for (size_t i = 0; i < reference->operand_count; i++)
        if (reference->operands[i])
            return true;
    return false;
}

// Whether it says that one thing is less than, at most or equal to another.
static inline bool is_ordering(const spec_expression *test) {
    return test->operation >= EXPR_LESS && test->operation <= EXPR_EQUAL;
}

// NULL unless it is a reference to a number. Its subscripts do not matter.
static inline quantity *named_quantity(const spec_plan *plan, const spec_expression *expression) {
    if (expression->operation == EXPR_VALUE)
        return quantity_of(plan, expression->variable);
    if (!is_reference(expression))
        return NULL;
    quantity *named = length_quantity(plan, expression->list);
    return is_long_number(named) == (expression->operation == EXPR_WHOLE) ? named : NULL;
}

// Whether it is just that quantity, in the row in hand.
static inline bool is_bare(const spec_plan *plan, const spec_expression *expression,
                           const quantity *asked) {
    return named_quantity(plan, expression) == asked && !has_subscripts(expression);
}

typedef bool expression_test(const spec_expression *part, const void *context);
// Its first part that passes, or NULL. The length of a list that it measures or adds up is a part.
const spec_expression *expression_find(const spec_expression *expression, expression_test *test,
                                       const void *context);
bool expression_has(const spec_expression *expression, spec_operation operation);
bool expression_mentions(const spec_expression *expression, const quantity *asked);
// Of what it mentions, the quantity that is chosen last. NULL if it mentions none.
const quantity *last_mentioned(const spec_plan *plan, const spec_expression *expression);
// Whether it is the same at every row below the row in hand of `scope`.
bool expression_is_steady(const spec_expression *expression, const spec_list *scope);
bool expressions_are_same(const spec_expression *one, const spec_expression *other);
// The first reference in it that has a value in a subscript, or NULL.
const spec_expression *look_up_in(const spec_expression *expression);

// What is added in an expression, what is taken away, and a constant.
typedef struct {
    const spec_expression *plus, *minus; // Either may be NULL.
    spec_number constant;
} difference;

// Adds `sign` times the expression. False if that takes more terms.
bool difference_add(difference *sum, const spec_expression *expression, int sign);

// What these build lasts as long as the plan.
spec_expression *build_node(spec_plan *plan, spec_operation operation, size_t operand_count,
                            const spec_expression *const *operands);
const spec_expression *build(spec_plan *plan, spec_operation operation, const spec_expression *one,
                             const spec_expression *other);
const spec_expression *build_number(spec_plan *plan, spec_number number);
const spec_expression *build_plus(spec_plan *plan, const spec_expression *one, spec_number number);
const spec_expression *build_index(spec_plan *plan, const spec_list *list);
// `subscripts` may be NULL, for the row in hand.
const spec_expression *build_reference(spec_plan *plan, const quantity *named,
                                       const spec_expression *const *subscripts);
const spec_expression *build_length(spec_plan *plan, const spec_list *list);
// How many rows of `over` lie below a row of `scope`. NULL if its lists may differ in length.
const spec_expression *build_row_count(spec_plan *plan, const spec_list *scope,
                                       const spec_list *over);

#endif
