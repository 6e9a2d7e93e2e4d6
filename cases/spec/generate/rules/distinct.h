// Meets `is distinct` and `is a permutation`.
#ifndef CASES_SPEC_GENERATE_RULES_DISTINCT_H
#define CASES_SPEC_GENERATE_RULES_DISTINCT_H

#include "cases/spec/generate/plan/plan.h"

extern const rule_kind DISTINCT_RULE, PERMUTATION_RULE;

#endif
