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

// Its program, library, sources and corpus all give answers away. This hides the running tiltlab,
// and any other under /usr, /usr/local, ~/.local, or beside a folder of PATH or LD_LIBRARY_PATH.
void installed_hide_tiltlab(grant_list *grants);

#endif
