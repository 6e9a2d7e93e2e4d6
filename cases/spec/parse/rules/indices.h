// Works out which list each index of a rule runs through.
#ifndef CASES_SPEC_PARSE_RULES_INDICES_H
#define CASES_SPEC_PARSE_RULES_INDICES_H

#include "cases/spec/parse/meaning/structure.h"

// The claim's subscripts are complete. In the result each index is in terms of a NODE_ROW, a
// NODE_SUM has in `list` the list whose row it is for, and guards that always hold are gone.
node *indices_bound(structure *all, node *claim);

// The deepest list whose row in hand the tree needs, or `from` if that is deeper.
const outline *indices_scope(structure *all, const node *tree, const outline *from);

#endif
