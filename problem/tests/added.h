// Tests that a user pastes in, one at a time.
#ifndef PROBLEM_TESTS_ADDED_H
#define PROBLEM_TESTS_ADDED_H

#include "problem/problem.h"

// Splits a text into input and answer: at a site's headings, or else at a line of `---` if that is
// allowed. With neither it is all input. Adds them to a model that serves only as their list.
bool added_tests_read(tl_text *text, bool is_all_there_is, problem_model *list, tl_error *error);

// Writes PROGRAM_addedN.in and .out beside the program, and never over a file. Returns the path of
// the first, which the caller frees, or NULL.
char *added_test_save(const char *tested, const problem_test *test, tl_error *error);

bool name_is_of_added_test(const char *path);

#endif
