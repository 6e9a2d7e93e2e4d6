// Which cases may be illegal: those of a draft that nothing vouches for, and those that break a
// rule that the samples keep and the description lacks.
#ifndef PROBLEM_DESCRIBED_DOUBT_H
#define PROBLEM_DESCRIBED_DOUBT_H

#include "problem/programs/programs.h"

// For a written description, once it is prepared.
bool suspected_rules_find(problem_model *problem, tl_error *error);
// Adds those that the text meets, or else those that it breaks.
void suspected_rules_list(problem_context *context, tl_span text, bool met, string_list *rules);

// See problem/case_source.h.
case_doubt described_doubt(problem_context *context, const test_case *item, string_list *assumed);

#endif
