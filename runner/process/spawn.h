// Starts the launcher process of a session.
#ifndef RUNNER_PROCESS_SPAWN_H
#define RUNNER_PROCESS_SPAWN_H

#include "runner/process/session.h"

// The child gets `passed[i]` as descriptor i, or nothing where it is negative. It leads a session
// of its own, so Ctrl-C reaches only tiltlab, which then tidies up. Returns 0 or an errno value.
int spawn_launcher(pid_t *supervisor, const launch *how, const int passed[PASSED_DESCRIPTORS]);

#endif
