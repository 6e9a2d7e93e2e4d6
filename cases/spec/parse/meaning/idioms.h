// Knows what statements mean by `A_i != A_j (i != j)` and by "the graph is connected".
#ifndef CASES_SPEC_PARSE_MEANING_IDIOMS_H
#define CASES_SPEC_PARSE_MEANING_IDIOMS_H

#include "cases/spec/parse/meaning/structure.h"

// Adds the claims that this one comes to. `others` are all that the description makes.
void idioms_rewrite(structure *all, node *claim, const pointers *others, pointers *plain);

#endif
