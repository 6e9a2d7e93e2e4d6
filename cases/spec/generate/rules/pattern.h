// Meets `matches`, by walking its automaton.
#ifndef CASES_SPEC_GENERATE_RULES_PATTERN_H
#define CASES_SPEC_GENERATE_RULES_PATTERN_H

#include "cases/spec/generate/plan/plan.h"

extern const rule_kind PATTERN_RULE;

#endif
