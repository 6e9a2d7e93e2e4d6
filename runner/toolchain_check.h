// Before a failure counts as a program's own: does a trivial one in its language work here?
#ifndef RUNNER_TOOLCHAIN_CHECK_H
#define RUNNER_TOOLCHAIN_CHECK_H

#include "runner/model/program_data.h"

// Each is true at once for a command, and for a language that has passed before.
bool toolchain_builds(const program *failed, tl_error *error);
bool toolchain_runs(const program *failed, tl_error *error);

#endif
