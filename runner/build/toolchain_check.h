// Before a program is blamed for a failure: does a trivial one in its language work here?
#ifndef RUNNER_BUILD_TOOLCHAIN_CHECK_H
#define RUNNER_BUILD_TOOLCHAIN_CHECK_H

#include "runner/program.h"

// Each is true at once for a command, and for a language that has passed before.
bool language_builds_here(const program *failed, tl_error *error);
bool language_runs_here(const program *failed, tl_error *error);

#endif
