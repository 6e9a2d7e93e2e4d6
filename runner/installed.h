// Where the system, the toolchains and their packages lie: what every confined process may read.
#ifndef RUNNER_INSTALLED_H
#define RUNNER_INSTALLED_H

#include "runner/grants.h"

// As the environment named them at the first call.
void installed_grant(grant_list *grants);

// Then adds what a compiler, a runtime or a command needs besides: the executable, its
// installation, the interpreter that it names, and settings. `folder` is the one that it starts in,
// from which version managers look upwards. Every grant slows every run, so a compiled program gets
// none of this.
void installed_grant_tool(grant_list *grants, const char *path, const char *folder);

#endif
