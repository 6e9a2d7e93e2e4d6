// Makes a case smaller as the values of its description.
#ifndef PROBLEM_DESCRIBED_SHRINKING_H
#define PROBLEM_DESCRIBED_SHRINKING_H

#include "cases/attempt.h"
#include "problem/programs/programs.h"

// Offers simpler texts, which keep the suspected rules that the case meets. The caller keeps the
// last that fails. False if no description fits the case.
bool described_shrink(problem_context *context, const test_case *item, uint64_t candidates,
                      const case_attempts *attempts);

// See `grow` in problem/case_source.h.
work_outcome described_resize(problem_context *context, const test_case *item, size_t step,
                              test_case *out);

#endif
