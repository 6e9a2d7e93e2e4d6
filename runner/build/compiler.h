// One run of a compiler in a program's scratch folder.
#ifndef RUNNER_BUILD_COMPILER_H
#define RUNNER_BUILD_COMPILER_H

#include "runner/program.h"

#define COMPILER_SETTINGS "LC_ALL=C.UTF-8 GO111MODULE=off GOENV=off CCACHE_DISABLE=1"

const run_limits *compiler_limits(const program *self);

// Runs the attempt's command. `tool`, unless NULL, gets the compiler's path, for the caller to
// free.
bool compiler_run(const program *self, const build_attempt *attempt, run_outcome *outcome,
                  char **tool, tl_error *error);

#endif
