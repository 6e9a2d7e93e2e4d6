// Where the system, the toolchains and their packages lie: what every confined process may read.
#ifndef RUNNER_INSTALLED_H
#define RUNNER_INSTALLED_H

#include "runner/grants.h"

// `folder` is the one that the process starts in, from which version managers look upwards.
void installed_grant(grant_list *grants, const char *folder);

// Adds an executable, the installation that it is part of, and the interpreter that it names.
void installed_grant_tool(grant_list *grants, const char *path);

#endif
