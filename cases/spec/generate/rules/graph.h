// Meets `is a tree` and `is a graph`.
#ifndef CASES_SPEC_GENERATE_RULES_GRAPH_H
#define CASES_SPEC_GENERATE_RULES_GRAPH_H

#include "cases/spec/generate/plan/plan.h"

extern const rule_kind GRAPH_RULE;

#endif
