// Parses lines of layout as they stand, with their ellipses.
#ifndef CASES_SPEC_PARSE_SYNTAX_LAYOUT_H
#define CASES_SPEC_PARSE_SYNTAX_LAYOUT_H

#include "cases/spec/parse/syntax/lexer.h"
#include "cases/spec/parse/syntax/node.h"

// Adds a NODE_LINE, NODE_CHOICE, NODE_UNTIL or NODE_ELLIPSIS to `lines`, and its names to `names`.
// If the line begins with `|` or `is_alternative`, it joins the one before.
void parse_layout_line(parser *p, const source_line *line, bool is_alternative, vocabulary *names,
                       node *lines);

// Reads subscripts that are run together, as in `a_{11} ... a_{1N}` and `a1 a2 ... an`.
void layout_find_subscripts(parser *p, node *lines, vocabulary *names);

#endif
