// Meets `is balanced`.
#ifndef CASES_SPEC_GENERATE_RULES_BALANCED_H
#define CASES_SPEC_GENERATE_RULES_BALANCED_H

#include "cases/spec/generate/plan/plan.h"

extern const rule_kind BALANCED_RULE;

#endif
