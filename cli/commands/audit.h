// `tiltlab check` on a problem that is not built in.
#ifndef CLI_COMMANDS_AUDIT_H
#define CLI_COMMANDS_AUDIT_H

#include "cli/options/options.h"
#include "problem/problem.h"

int check_problem(const options *given, problem_model *problem, tl_error *error);

#endif
