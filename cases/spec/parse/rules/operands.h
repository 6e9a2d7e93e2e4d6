// An expression with the sort of value that it has, and ways to make it of another sort.
#ifndef CASES_SPEC_PARSE_RULES_OPERANDS_H
#define CASES_SPEC_PARSE_RULES_OPERANDS_H

#include "cases/spec/parse/rules/expressions.h"
#include "cases/spec/parse/syntax/node.h"

typedef struct {
    const spec_expression *expression;
    enum {
        SORT_NUMBER,
        SORT_CHARACTER,
        SORT_TOKEN,
        SORT_WORD,
        SORT_LONG,
        SORT_LIST,
        SORT_STRING
    } sort;
    int decimals;
    node *source;
} operand;

operand operand_of_number(const spec_expression *expression, int decimals, node *source);

// A character counts as the digit that it is.
operand operand_as_number(parser *p, operand value);
const spec_expression *operand_scaled(parser *p, operand value, int decimals); // To have that many.
const char *operand_text(parser *p, operand value);                            // Of a constant.

// Makes a constant a value of the same sort as `model`.
const spec_expression *operand_like(parser *p, operand value, operand model);

#endif
