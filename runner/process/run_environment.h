// What tiltlab adds to the environment of a program's runs.
#ifndef RUNNER_PROCESS_RUN_ENVIRONMENT_H
#define RUNNER_PROCESS_RUN_ENVIRONMENT_H

#include "runner/program.h"

// `folder` is the one for its temporary files.
string_list run_environment(const program *built, const char *folder, uint32_t variation);

inheritance run_inheritance(const program *built);

#endif
