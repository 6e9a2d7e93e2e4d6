// What the rules about a list's members share.
#ifndef CASES_SPEC_GENERATE_RULES_TUPLES_H
#define CASES_SPEC_GENERATE_RULES_TUPLES_H

#include "cases/spec/generate/fill/filling.h"

// The variable that a member is, in its row of this list or of one beside it. Otherwise NULL.
quantity *member_quantity(const spec_plan *plan, const spec_rule *rule, size_t member);
size_t member_number(const spec_plan *plan, const spec_rule *rule, const quantity *asked);

// Has the constraint watch its members, and sets its opener.
void watch_members(spec_plan *plan, constraint *own);
// Keeps each member among `count` numbers from the rule's first.
void bound_members(spec_plan *plan, const spec_rule *rule, const spec_expression *count);
bool members_share_a_list(const spec_plan *plan, const spec_rule *rule);

// False unless the member is one known number, with the candidate for the quantity in question.
bool read_member(filling *state, const spec_rule *rule, size_t member, int64_t *value);

// Whether a rule says that the two members differ.
bool members_differ(const spec_plan *plan, const spec_rule *rule);

#endif
