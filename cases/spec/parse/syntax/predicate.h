// Parses what is said of something after "is", "in", "has" or "matches".
#ifndef CASES_SPEC_PARSE_SYNTAX_PREDICATE_H
#define CASES_SPEC_PARSE_SYNTAX_PREDICATE_H

#include "cases/spec/parse/syntax/expression.h"

// Not translated: the language's own words.
#define PREDICATE_VERBS "is are in has matches not"

// Any number of them, as in `S is a string length = N in [a-z]`. The result is an EXPR_AND.
node *parse_predicates(lexer *in, node *subjects);

#endif
