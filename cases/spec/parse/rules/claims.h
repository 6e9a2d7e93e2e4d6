// Makes rules of claims.
#ifndef CASES_SPEC_PARSE_RULES_CLAIMS_H
#define CASES_SPEC_PARSE_RULES_CLAIMS_H

#include "cases/spec/parse/meaning/structure.h"

// The claim has been resolved in the block `within`, and the types are settled.
void claim_to_rules(structure *all, node *claim, const outline *within);

void rule_add(structure *all, spec_rule rule, position at);

#endif
