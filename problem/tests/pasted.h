// Samples that were copied from a site into one text file.
#ifndef PROBLEM_TESTS_PASTED_H
#define PROBLEM_TESTS_PASTED_H

#include "problem/problem.h"

// As samples.txt and 예제.md do. The name may also hold any of `labels`.
bool name_suggests_pasted_samples(const char *name, const string_list *labels);

// Adds the file's samples as tests. False, with no error, if it is in none of the known forms.
bool pasted_samples_add(const char *path, problem_model *problem, tl_error *error);
// The same for a text, from which it takes out what a browser adds.
bool pasted_samples_read(const char *name, tl_text *text, problem_model *problem, tl_error *error);

// Once the problem's kind is settled: samples that are calls need a function that takes them.
bool pasted_samples_fit(const problem_model *problem, tl_error *error);

#endif
