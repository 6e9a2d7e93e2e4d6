// Which compiler or interpreter a source was given to.
#ifndef RUNNER_BUILD_VERSION_H
#define RUNNER_BUILD_VERSION_H

#include "runner/model/program_data.h"

// Such as "g++ 12.2.0", also if it did not compile. NULL for a command, or a tool that does not
// tell. The caller frees it.
char *toolchain_version(const program *self);

#endif
