// Turns a tree whose indices are bound into an expression of the model.
#ifndef CASES_SPEC_PARSE_RULES_TRANSLATE_H
#define CASES_SPEC_PARSE_RULES_TRANSLATE_H

#include "cases/spec/parse/meaning/structure.h"
#include "cases/spec/parse/rules/expressions.h"

// An integer or a condition.
const spec_expression *translated(structure *all, node *tree);

// A value of any type, a word or a list.
const spec_expression *translated_member(structure *all, node *tree);

#endif
