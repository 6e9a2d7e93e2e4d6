// What a confined process may read of the system. installations.h has the rest of its toolchain.
#ifndef RUNNER_SANDBOX_INSTALLED_H
#define RUNNER_SANDBOX_INSTALLED_H

#include "runner/languages/languages.h"
#include "runner/sandbox/grants.h"

// For a compiled program: libraries, and a shell with a few commands. Every grant slows every run.
void installed_grant_libraries(grant_list *grants, const language *row);

// For a compiler or a runtime of the language, or for a command if `row` is NULL. `folder` is the
// one that it starts in, from which version managers look upwards.
void installed_grant_tool(grant_list *grants, const language *row, const char *path,
                          const char *folder);

#endif
