// Makes the model's expressions.
#ifndef CASES_SPEC_PARSE_RULES_EXPRESSIONS_H
#define CASES_SPEC_PARSE_RULES_EXPRESSIONS_H

#include "cases/spec/model/description.h"
#include "cases/spec/parse/syntax/parser.h"

// `second` may be NULL. Constants are worked out.
const spec_expression *expression_of(parser *p, spec_operation operation,
                                     const spec_expression *first, const spec_expression *second);
const spec_expression *expression_number(parser *p, spec_number number);

// A value, or with no variable the length of `list`, in the rows in hand.
spec_expression *expression_in_hand(parser *p, const spec_variable *variable,
                                    const spec_list *list);

const spec_expression *expression_with(parser *p, spec_operation operation, pointers operands);

#endif
