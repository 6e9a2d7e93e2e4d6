// Holds one child of the warden to its limits.
#ifndef RUNNER_SUPPORT_WATCH_H
#define RUNNER_SUPPORT_WATCH_H

#include "runner/support/warden.h"

#include <sys/types.h>

// Returns when the child and all that it started are gone. SIGCHLD must be blocked.
warden_report watch_child(pid_t child, const run_limits *limits);

#endif
