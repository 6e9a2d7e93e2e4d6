// Parses arithmetic, names with their subscripts, and lists of those.
#ifndef CASES_SPEC_PARSE_SYNTAX_EXPRESSION_H
#define CASES_SPEC_PARSE_SYNTAX_EXPRESSION_H

#include "cases/spec/parse/syntax/lexer.h"
#include "cases/spec/parse/syntax/node.h"

node *parse_expression(lexer *in);
node *parse_name(lexer *in);
node *parse_string(lexer *in);

// Makes `a_{1,1}` of `a_{11}`.
node *name_unpacked(parser *p, const node *name);

// Counts a level of nesting, which the caller takes off `depth` again. False if it is too deep.
bool parse_deeper(lexer *in);

// What stands for everything from `first` to `last` around an ellipsis. The conditions on its index
// are added to `ranges`.
node *parse_between(lexer *in, node *first, node *last, pointers *ranges);

#endif
