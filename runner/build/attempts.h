// Takes a build from the cache, or else runs the compiler, attempt after attempt.
#ifndef RUNNER_BUILD_ATTEMPTS_H
#define RUNNER_BUILD_ATTEMPTS_H

#include "runner/model/program_data.h"

// Sets `built`, `attempt`, `tool`, `build_command` and `build_log`.
bool attempts_make(program *self, tl_error *error);

#endif
