// Before a failure counts as a program's own: does a trivial one in its language work here?
#ifndef RUNNER_TOOLCHAIN_CHECK_H
#define RUNNER_TOOLCHAIN_CHECK_H

#include "runner/model/program_data.h"

// True at once for a command, and for a language that has passed the same check before.
bool toolchain_works(const program *failed, build_purpose purpose, tl_error *error);

#endif
