// Makes runs of what a layout spells out around its ellipses.
#ifndef CASES_SPEC_PARSE_SYNTAX_FOLDING_H
#define CASES_SPEC_PARSE_SYNTAX_FOLDING_H

#include "cases/spec/parse/syntax/node.h"

// No ellipsis is left in the result. Rows that have no subscripts become a NODE_RUN with no first
// and last index.
node *layout_folded(parser *p, const node *lines);

#endif
