// Whether the hard resource limits leave a program room. The launcher lifts the soft ones.
#ifndef RUNNER_RUN_ULIMITS_H
#define RUNNER_RUN_ULIMITS_H

#include "runner/model/program_data.h"

// Before it is built or run. The error names the limit that is too low.
bool ulimits_suffice(const program *self, tl_error *error);

// A hard limit of 8 or 16 MB on the stack is too common to refuse, and few programs need more.
// Whether there is one below what this program was promised.
bool ulimits_cut_stack(const program *self);

#endif
