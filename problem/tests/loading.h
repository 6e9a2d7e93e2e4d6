// Reads the cases that somebody keeps, and holds them against the problem.
#ifndef PROBLEM_TESTS_LOADING_H
#define PROBLEM_TESTS_LOADING_H

#include "problem/problem.h"
#include "problem/tests/case_store.h"
#include "system/memo.h"

// Adds every case, named by its path. An input with no answer file may hold several, which get "#1"
// and so on, and stay unanswered. An illegal input or a wrong answer file is an error.
bool problem_load_store(problem_context *context, const case_store *store, test_cases *cases);

// The same for each of the paths, which may be NULL.
bool problem_load_all(problem_context *context, char *const *paths, test_cases *cases);

// Gives a sure answer to each case that has none. One that has to be skipped is an error.
bool problem_answer_all(problem_context *context, test_cases *cases);

// Adds saved findings, smallest first, but none that has been `seen`. Files that are no legal case
// are passed over: their folder also holds what crashed a parser.
void findings_load(problem_context *context, const string_list *paths, memo *seen,
                   test_cases *cases);

#endif
