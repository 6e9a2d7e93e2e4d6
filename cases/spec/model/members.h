// Rules on the rows of a list taken together: distinct, a permutation, a graph.
#ifndef CASES_SPEC_MODEL_MEMBERS_H
#define CASES_SPEC_MODEL_MEMBERS_H

#include "cases/spec/model/values.h"

// As spec_rule_holds.
bool spec_members_hold(const spec_rule *rule, spec_place *place);

#endif
