// Makes an automaton of a regular expression.
#ifndef CASES_SPEC_PARSE_SYNTAX_PATTERN_H
#define CASES_SPEC_PARSE_SYNTAX_PATTERN_H

#include "cases/spec/model/pattern.h"
#include "cases/spec/parse/syntax/parser.h"

// A dot is what is printable in ASCII from `lowest` on. NULL after an error.
const spec_pattern *parse_pattern(parser *p, position at, const char *text, int lowest);

#endif
