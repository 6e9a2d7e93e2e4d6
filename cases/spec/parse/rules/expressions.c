#include "cases/spec/parse/rules/expressions.h"

#include "cases/spec/model/arithmetic.h"

const spec_expression *expression_number(parser *p, spec_number number) {
    return NEW(p, (spec_expression){.operation = EXPR_NUMBER, .number = number});
}

const spec_expression *expression_with(parser *p, spec_operation operation, pointers operands) {
    if (operands.count == 1 && operation >= EXPR_AND)
        return operands.items[0];
    return NEW(p, (spec_expression){operation,
                                    .operands = (const spec_expression *const *)operands.items,
                                    .operand_count = operands.count});
}

const spec_expression *expression_of(parser *p, spec_operation operation,
                                     const spec_expression *first, const spec_expression *second) {
    spec_number result = 0;
    if (first->operation == EXPR_NUMBER && second && second->operation == EXPR_NUMBER &&
        operation <= EXPR_UNEQUAL &&
        spec_calculate(operation, first->number, second->number, &result))
        return expression_number(p, result);
    pointers operands = {0};
    pointers_add(p, &operands, first);
    if (second)
        pointers_add(p, &operands, second);
    return expression_with(p, operation, operands);
}

spec_expression *expression_in_hand(parser *p, const spec_variable *variable,
                                    const spec_list *list) {
    size_t count = (size_t)(variable ? variable->list->depth : list->depth - 1);
    return NEW(p, (spec_expression){variable ? EXPR_VALUE : EXPR_LENGTH, .variable = variable,
                                    .list = list,
                                    .operands = parser_allocate(p, count, sizeof(void *)),
                                    .operand_count = count});
}
