// The quick ways in which a process that has loaded the program forks for every run.
#ifndef RUNNER_REUSE_FORK_SERVER_H
#define RUNNER_REUSE_FORK_SERVER_H

#include "runner/reuse/quick_path.h"

// The supervisor is loaded into an executable; see support/supervisor/preload.c.
extern const quick_way NATIVE_FORK_SERVER;

// The command starts the supervisor itself, as support/fork_server.py does.
extern const quick_way INTERPRETER_FORK_SERVER;

#endif
