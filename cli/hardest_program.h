// tiltlab hardest, aimed at somebody's program.
#ifndef CLI_HARDEST_PROGRAM_H
#define CLI_HARDEST_PROGRAM_H

#include "cli/problem.h"

static const double HARDEST_SECONDS = 10; // By default, for either kind of `hardest`.

int hardest_for_program(const options *given, task *problem, tl_error *error);

#endif
