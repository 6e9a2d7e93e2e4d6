// The system calls that a confined process may make, as a seccomp filter.
#ifndef RUNNER_SANDBOX_CALL_FILTER_H
#define RUNNER_SANDBOX_CALL_FILTER_H

#include "tiltlab/text.h"

// Appends the filter, which makes up for what this version of Landlock lets through.
bool call_filter_add(int landlock_version, tl_text *out, tl_error *error);

#endif
