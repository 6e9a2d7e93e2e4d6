// Makes rules of claims.
#ifndef CASES_SPEC_PARSE_MEANING_CLAIMS_H
#define CASES_SPEC_PARSE_MEANING_CLAIMS_H

#include "cases/spec/parse/meaning/structure.h"

// The claim has been resolved in the block `within`, and the types are settled.
void claim_to_rules(structure *all, node *claim, const outline *within);

// A rule that keeps every row of a block from reading as its closing line.
void closing_line_to_rules(structure *all, const outline *block);

void rule_add(structure *all, spec_rule rule, position at);

#endif
