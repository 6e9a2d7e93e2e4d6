// `tiltlab check` on a problem that is not built in.
#ifndef CLI_AUDIT_H
#define CLI_AUDIT_H

#include "cli/options.h"
#include "task/task.h"

int check_problem(const options *given, task *problem, tl_error *error);

#endif
