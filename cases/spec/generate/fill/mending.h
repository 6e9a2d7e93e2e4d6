// Meets the rules that are best met afterwards, by changing a few values.
#ifndef CASES_SPEC_GENERATE_FILL_MENDING_H
#define CASES_SPEC_GENERATE_FILL_MENDING_H

#include "cases/spec/generate/fill/filling.h"

// Adds the terms of the row in hand to the sums over its list (1), or takes them out again (-1).
void add_terms(filling *state, const spec_list *list, int sign);

// Sets or clears cells until a finished sum, such as that of `S has 1 "R"`, is as it must be.
void mend_count(filling *state, size_t sum);

// In a finished case, changes what a rule such as `G_{r,c} = 0` looks up, wherever it is broken.
// False if the rule is of another kind.
bool mend_look_ups(filling *state, const spec_rule *rule);

#endif
