// What a confined process may read of the system. installations.h has the rest of its toolchain.
#ifndef RUNNER_SANDBOX_INSTALLED_H
#define RUNNER_SANDBOX_INSTALLED_H

#include "runner/sandbox/grants.h"
#include "runner/sandbox/installations.h"

// For a compiled program: libraries, and a shell with a few commands. Every grant slows every run.
void installed_grant_libraries(grant_list *grants, const toolchain *tools);

// For a compiler, a runtime or a command, and then for each toolchain that it may use. `folder` is
// the one that it starts in, from which version managers look upwards.
void installed_grant_tool(grant_list *grants, const char *path, const char *folder);
void installed_grant_toolchain(grant_list *grants, const toolchain *tools, const char *folder);

#endif
