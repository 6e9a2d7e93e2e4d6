// Builds a program from a changed copy of its source.
#ifndef RUNNER_EDITED_PROGRAM_H
#define RUNNER_EDITED_PROGRAM_H

#include "runner/program.h"

// False if it does not compile, or cannot be built at all. Always call program_free.
bool program_build_edited(program *self, const program_request *original, tl_span source);

#endif
