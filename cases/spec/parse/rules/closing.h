// Adds the rule that keeps every row of a block from reading as its closing line.
#ifndef CASES_SPEC_PARSE_RULES_CLOSING_H
#define CASES_SPEC_PARSE_RULES_CLOSING_H

#include "cases/spec/parse/meaning/structure.h"

void closing_line_to_rules(structure *all, const outline *block);

#endif
