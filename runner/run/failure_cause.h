// Tells a failure that the machine caused from one of the program's own.
#ifndef RUNNER_RUN_FAILURE_CAUSE_H
#define RUNNER_RUN_FAILURE_CAUSE_H

#include "runner/model/program_data.h"

// Before it is built or run: whether the hard resource limits leave it room. The launcher lifts the
// soft ones. The error names the limit that is too low.
bool ulimits_suffice(const program *self, tl_error *error);

// How many processes the kernel has killed for lack of memory since the machine started.
uint64_t count_memory_kills(void);

// Each is true if the outcome, good or bad, is the program's own doing. Otherwise the error names
// the cause. `memory_kills` is the count from some time before the run.
bool run_is_own_doing(const program *built, const run_limits *limits, const run_outcome *outcome,
                      uint64_t memory_kills, tl_error *error);
bool failed_build_is_own_doing(const program *self, const run_limits *limits,
                               const run_outcome *outcome, tl_error *error);

#endif
