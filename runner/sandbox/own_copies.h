// Where tiltlab is installed. Its program, library, sources and corpus all give answers away.
#ifndef RUNNER_SANDBOX_OWN_COPIES_H
#define RUNNER_SANDBOX_OWN_COPIES_H

#include "runner/sandbox/grants.h"

// Hides the running tiltlab, and any other under /usr, /usr/local, ~/.local, or beside a folder of
// PATH or LD_LIBRARY_PATH.
void own_copies_hide(grant_list *grants);

#endif
