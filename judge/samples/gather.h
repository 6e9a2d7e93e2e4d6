// The cases that `test` runs.
#ifndef JUDGE_SAMPLES_GATHER_H
#define JUDGE_SAMPLES_GATHER_H

#include "problem/problem.h"

// A case that has to be answered anew comes with no answer, and is `large` if none is to be had.
bool samples_gather(const problem_model *problem, const string_list *findings, test_cases *cases,
                    tl_error *error);

#endif
