// Gives each name the subscripts that a rule leaves out.
#ifndef CASES_SPEC_PARSE_RULES_SUBSCRIPTS_H
#define CASES_SPEC_PARSE_RULES_SUBSCRIPTS_H

#include "cases/spec/parse/meaning/structure.h"

// Afterwards a name has a subscript for every list on the way down to what it stands for, which is
// a value or, with IS_WHOLE, its `list`. Bars have become a length or an absolute value.
node *subscripts_completed(structure *all, node *tree);

// The list that a subscript of such a name is for.
const outline *list_of_subscript(const node *name, size_t place);

#endif
