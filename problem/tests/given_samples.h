// The samples that --samples names.
#ifndef PROBLEM_TESTS_GIVEN_SAMPLES_H
#define PROBLEM_TESTS_GIVEN_SAMPLES_H

#include "problem/problem.h"

// From a folder, a zip, a .prob file of cph, or a file of pasted samples. They take the place of
// the problem's own samples; its other tests stay.
bool given_samples_take(const char *path, problem_model *problem, tl_error *error);

#endif
