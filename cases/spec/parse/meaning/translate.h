// Turns a tree whose indices are bound into an expression of the model.
#ifndef CASES_SPEC_PARSE_MEANING_TRANSLATE_H
#define CASES_SPEC_PARSE_MEANING_TRANSLATE_H

#include "cases/spec/parse/meaning/structure.h"

// An integer or a condition.
const spec_expression *translated(structure *all, node *tree);

// A value of any type, a word or a list.
const spec_expression *translated_member(structure *all, node *tree);

// `second` may be NULL. Constants are worked out.
const spec_expression *expression_of(parser *p, spec_operation operation,
                                     const spec_expression *first, const spec_expression *second);
const spec_expression *expression_number(parser *p, spec_number number);

// A value, or with no variable the length of `list`, in the rows in hand.
spec_expression *expression_in_hand(parser *p, const spec_variable *variable,
                                    const spec_list *list);

#endif
