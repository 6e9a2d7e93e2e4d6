// Parses a line of rules.
#ifndef CASES_SPEC_PARSE_SYNTAX_RULE_H
#define CASES_SPEC_PARSE_SYNTAX_RULE_H

#include "cases/spec/parse/syntax/lexer.h"
#include "cases/spec/parse/syntax/node.h"

// Adds a NODE_GUARDED for each link of a chain, and for each thing that is said of each subject.
void parse_rules(parser *p, const source_line *line, const vocabulary *names, pointers *claims);

// Whether the line has the form of rules, whatever it names.
bool line_is_rules(parser *p, const source_line *line);

#endif
