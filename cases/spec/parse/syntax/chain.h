// Parses chains of comparisons, such as `1 <= N, M <= 100` and `0 < X_1 < ... < X_K <= N`.
#ifndef CASES_SPEC_PARSE_SYNTAX_CHAIN_H
#define CASES_SPEC_PARSE_SYNTAX_CHAIN_H

#include "cases/spec/parse/syntax/expression.h"

// What a rule begins with: expressions with commas or "and" between them, as a NODE_TUPLE.
node *parse_subjects(lexer *in);

// From the first relation on. The result is an EXPR_AND of its links.
node *parse_chain(lexer *in, node *subjects);

// `sign` is one of RELATION_SIGNS.
node *chain_link(parser *p, node *left, const char *sign, node *right);

#endif
