// Turns options into what the engines ask for.
#ifndef CLI_REQUESTS_H
#define CLI_REQUESTS_H

#include "cli/options.h"
#include "fuzz/generate.h"
#include "fuzz/suite/suite.h"
#include "runner/program.h"
#include "system/budget.h"

// The seed that was given, or a new one, which is then printed.
uint64_t choose_seed(const options *given);

// --count, --time and --jobs. With neither of the first two, the search takes `default_seconds`.
search_budget budget_of(const options *given, double default_seconds);

// --family, --size, --answer and --seed.
bool plan_of(const options *given, case_plan *plan, tl_error *error);

// The suite in --suite, or a fresh one.
bool suite_of(const options *given, test_suite *suite, tl_error *error);

program_request program_request_of(const options *given, const char *path);

// One request for each file, after checking that all of them can be read. The caller frees it.
program_request *program_requests_of(const options *given, tl_error *error);

#endif
