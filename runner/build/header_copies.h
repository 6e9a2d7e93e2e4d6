// Headers are read where they lie, unless one of them has to be turned into UTF-8.
#ifndef RUNNER_BUILD_HEADER_COPIES_H
#define RUNNER_BUILD_HEADER_COPIES_H

#include "runner/program.h"

// In the scratch folder; a copy has its original's whole path below it.
#define HEADER_COPIES "header-copies"

// Then copies all that the source could include, since they find each other by relative paths, and
// sets `header_copy_options`.
bool header_copies_make(program *self, tl_error *error);

#endif
