#include "cases/spec/generate/plan/expressions.h"

#include <string.h>

const spec_expression *expression_find(const spec_expression *expression, expression_test *test,
                                       const void *context) {
    if (!expression || test(expression, context))
        return expression;
    const spec_expression *found = NULL;
    for (size_t i = 0; i < expression->operand_count && !found; i++)
        found = expression_find(expression->operands[i], test, context);
    if (expression->operation == EXPR_LENGTH && !found)
        return expression_find(expression->list->length, test, context);
    if (expression->operation == EXPR_SUM)
        for (const spec_list *list = expression->over;
             list->depth > expression->list->depth && !found; list = list->parent)
            found = expression_find(list->length, test, context);
    return found;
}

static bool is_operation(const spec_expression *part, const void *context) {
    return part->operation == *(const spec_operation *)context;
}

bool expression_has(const spec_expression *expression, spec_operation operation) {
    return expression_find(expression, is_operation, &operation);
}

static bool names(const spec_expression *part, const void *context) {
    const quantity *asked = context;
    if (part->operation == EXPR_VALUE)
        return part->variable == asked->variable;
    if (part->operation == EXPR_SUM)
        return asked->measured && asked->measured->depth > part->list->depth &&
               list_is_within(part->over, asked->measured);
    return is_reference(part) && part->list == asked->measured;
}

bool expression_mentions(const spec_expression *expression, const quantity *asked) {
    return expression_find(expression, names, asked);
}

typedef struct {
    const spec_plan *plan;
    const quantity **last;
} latest;

static bool note_if_later(const spec_expression *part, const void *context) {
    const latest *search = context;
    const quantity *named = named_quantity(search->plan, part);
    if (named && named->order > (*search->last ? (*search->last)->order : 0))
        *search->last = named;
    return false;
}

const quantity *last_mentioned(const spec_plan *plan, const spec_expression *expression) {
    const quantity *last = NULL;
    expression_find(expression, note_if_later, &(latest){plan, &last});
    return last;
}

static bool varies(const spec_expression *part, const void *context) {
    size_t depth = (size_t)((const spec_list *)context)->depth;
    if (part->operation == EXPR_INDEX)
        return (size_t)part->list->depth > depth;
    return part->operation == EXPR_SUM || (is_reference(part) && part->operand_count > depth);
}

bool expression_is_steady(const spec_expression *expression, const spec_list *scope) {
    return !expression_find(expression, varies, scope);
}

bool expressions_are_same(const spec_expression *one, const spec_expression *other) {
    if (!one || !other || one == other)
        return one == other;
    if (one->operation != other->operation || one->number != other->number ||
        one->variable != other->variable || one->list != other->list || one->over != other->over ||
        one->operand_count != other->operand_count || g_strcmp0(one->digits, other->digits) != 0)
        return false;
    for (size_t i = 0; i < one->operand_count; i++)
        if (!expressions_are_same(one->operands[i], other->operands[i]))
            return false;
    return true;
}

// A count, as in A_N, is no look-up in itself, but it does no harm to take it for one.
static bool looks_up(const spec_expression *part, const void *context) {
    (void)context;
    for (size_t i = 0; is_reference(part) && i < part->operand_count; i++)
        if (expression_has(part->operands[i], EXPR_VALUE))
            return true;
    return false;
}

const spec_expression *look_up_in(const spec_expression *expression) {
    return expression_find(expression, looks_up, NULL);
}

bool difference_add(difference *sum, const spec_expression *expression, int sign) {
    spec_operation operation = expression->operation;
    if (operation == EXPR_NUMBER) {
        sum->constant = spec_add(sum->constant, sign * expression->number);
        return true;
    }
    if (operation == EXPR_ADD || operation == EXPR_SUBTRACT) {
        for (size_t i = 0; i < expression->operand_count; i++)
            if (!difference_add(sum, expression->operands[i],
                                i && operation == EXPR_SUBTRACT ? -sign : sign))
                return false;
        return true;
    }
    const spec_expression **term = sign > 0 ? &sum->plus : &sum->minus;
    if (*term)
        return false;
    *term = expression;
    return true;
}

spec_expression *build_node(spec_plan *plan, spec_operation operation, size_t operand_count,
                            const spec_expression *const *operands) {
    spec_expression *node = plan_keep(plan, 0, sizeof *node);
    const spec_expression **own = plan_keep(plan, operand_count, sizeof(void *));
    for (size_t i = 0; operands && i < operand_count; i++)
        own[i] = operands[i];
    *node = (spec_expression){operation, .operands = own, .operand_count = operand_count};
    return node;
}

const spec_expression *build_number(spec_plan *plan, spec_number number) {
    spec_expression *node = build_node(plan, EXPR_NUMBER, 0, NULL);
    node->number = number;
    return node;
}

const spec_expression *build(spec_plan *plan, spec_operation operation, const spec_expression *one,
                             const spec_expression *other) {
    spec_number folded = 0;
    if (one->operation == EXPR_NUMBER && other->operation == EXPR_NUMBER &&
        operation <= EXPR_UNEQUAL && spec_calculate(operation, one->number, other->number, &folded))
        return build_number(plan, folded);
    return build_node(plan, operation, 2, (const spec_expression *[]){one, other});
}

const spec_expression *build_plus(spec_plan *plan, const spec_expression *one, spec_number number) {
    return number ? build(plan, EXPR_ADD, one, build_number(plan, number)) : one;
}

const spec_expression *build_index(spec_plan *plan, const spec_list *list) {
    spec_expression *node = build_node(plan, EXPR_INDEX, 0, NULL);
    node->list = list;
    return node;
}

const spec_expression *build_reference(spec_plan *plan, const quantity *named,
                                       const spec_expression *const *subscripts) {
    spec_operation of_list = is_long_number(named) ? EXPR_WHOLE : EXPR_LENGTH;
    spec_expression *node = build_node(plan, named->variable ? EXPR_VALUE : of_list,
                                       (size_t)named->list->depth, subscripts);
    node->variable = named->variable;
    node->list = named->measured;
    return node;
}

const spec_expression *build_length(spec_plan *plan, const spec_list *list) {
    return list->length ? list->length : build_reference(plan, length_quantity(plan, list), NULL);
}

const spec_expression *build_row_count(spec_plan *plan, const spec_list *scope,
                                       const spec_list *over) {
    if (over->depth <= scope->depth || over->kind == LIST_ALTERNATIVE)
        return NULL;
    const spec_expression *length = build_length(plan, over);
    if (over->parent == scope)
        return length;
    const spec_expression *lines = build_row_count(plan, scope, over->parent);
    return lines && expression_is_steady(length, scope) ? build(plan, EXPR_MULTIPLY, lines, length)
                                                        : NULL;
}
