// The legal inputs from which a layout, a draft and suspected rules are taken.
#ifndef PROBLEM_DESCRIBED_EXAMPLES_H
#define PROBLEM_DESCRIBED_EXAMPLES_H

#include "problem/programs/programs.h"

// Each adds to the model's examples, once. The caller holds its lock, or has no threads yet.
bool examples_add_tests(const problem_model *problem, tl_error *error);
// False if it was stopped first. A generator's failure is left for the search to report.
bool examples_add_generated(problem_context *context);

// For the examples, after `first` unless that is NULL.
draft_request examples_request(const problem_model *problem, const test_case *first);
void examples_request_free(draft_request *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(draft_request, examples_request_free)

#endif
