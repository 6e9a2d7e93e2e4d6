// Turns options into what the engines ask for.
#ifndef CLI_OPTIONS_REQUESTS_H
#define CLI_OPTIONS_REQUESTS_H

#include "cli/options/problem.h"
#include "judge/suite/suite.h"
#include "system/budget.h"

// The seed that was given, or a new one, which is then printed.
uint64_t choose_seed(const options *given);

// --count, --time and --jobs. With neither of the first two, the search takes `default_seconds`.
search_budget budget_of(const options *given, double default_seconds);

// The suite in a folder, or with none a fresh one. Names the files and cases that are left out.
bool suite_of(const options *given, problem_model *problem, const char *folder, test_suite *suite,
              tl_error *error);

// A fresh one, with the seed and the cases of the options.
bool suite_by_recipe(const options *given, problem_model *problem, suite_recipe recipe,
                     test_suite *suite, tl_error *error);

// For a NULL path, the command after "--".
program_request program_request_of(const options *given, const problem_model *problem,
                                   const char *path);

// The same without --flags.
program_request plain_request_of(const options *given, const problem_model *problem,
                                 const char *path);

// The name of an option that was given and that only a program has a use for, or NULL.
const char *option_for_programs(const options *given);

#endif
