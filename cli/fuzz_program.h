// tiltlab fuzz, aimed at somebody's program.
#ifndef CLI_FUZZ_PROGRAM_H
#define CLI_FUZZ_PROGRAM_H

#include "cli/problem.h"
#include "system/budget.h"

// For either kind of `fuzz`.
search_budget fuzz_budget(const options *given);

int fuzz_program(const options *given, task *problem, tl_error *error);

#endif
