// tiltlab fuzz, aimed at somebody's program.
#ifndef CLI_COMMANDS_FUZZ_PROGRAM_H
#define CLI_COMMANDS_FUZZ_PROGRAM_H

#include "cli/options/problem.h"
#include "system/budget.h"

// For either kind of `fuzz`.
search_budget fuzz_budget(const options *given);

int fuzz_program(const options *given, problem_model *problem, tl_error *error);

#endif
