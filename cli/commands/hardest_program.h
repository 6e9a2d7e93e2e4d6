// tiltlab hardest, aimed at somebody's program.
#ifndef CLI_COMMANDS_HARDEST_PROGRAM_H
#define CLI_COMMANDS_HARDEST_PROGRAM_H

#include "cli/options/problem.h"

static const double HARDEST_SECONDS = 10; // By default, for either kind of `hardest`.

int hardest_for_program(const options *given, problem_model *problem, tl_error *error);

#endif
