// Runs the compiler, attempt after attempt, on the copy of a source in its scratch folder.
#ifndef RUNNER_BUILD_BUILD_H
#define RUNNER_BUILD_BUILD_H

#include "runner/program.h"

// Sets `built`, `tool`, `build_command` and `build_log`, and may add a note.
bool build_run(program *self, tl_error *error);

#endif
