// Works with expressions as they are written: constants, differences, and what an ellipsis means.
#ifndef CASES_SPEC_PARSE_SYNTAX_ALGEBRA_H
#define CASES_SPEC_PARSE_SYNTAX_ALGEBRA_H

#include "cases/spec/parse/syntax/node.h"

enum { MOST_DECIMALS = 18 };

// Its value times ten to the power of `decimals`, which is as small as it can be.
bool algebra_constant(const node *tree, spec_number *number, int *decimals);
bool algebra_integer(const node *tree, spec_number *number);

// `one + sign * other`, with like terms gathered: (N - 1) - 0 + 1 is N. `other` may be NULL.
node *algebra_sum(parser *p, node *one, int sign, node *other);
node *algebra_shifted(parser *p, node *tree, int shift);

// Whether `one - other` is always the same.
bool algebra_difference(const node *one, const node *other, spec_number *difference);

// How many times the tree has `term` as a term of its own.
spec_number algebra_factor(const node *tree, const node *term);

// What stands between two things on either side of an ellipsis.
typedef struct {
    node *index;        // Given by the caller.
    node *first, *last; // Its values in the two.
} progression;

// Makes `a_{i,#}` of `a_{i,1}` and `a_{i,N}`. NULL if they differ in more than one index does.
node *algebra_generalise(parser *p, node *one, node *other, progression *steps);

#endif
