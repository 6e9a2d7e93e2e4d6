// Tells a failure that the machine caused from one of the program's own.
#ifndef RUNNER_PROCESS_FAILURE_CAUSE_H
#define RUNNER_PROCESS_FAILURE_CAUSE_H

#include "runner/program.h"

// How many processes the kernel has killed for lack of memory since the machine started.
uint64_t count_memory_kills(void);

// Each is true if the outcome, good or bad, can be laid at the program's door. Otherwise the error
// names what is to blame. `memory_kills` is the count from some time before the run.
bool run_is_own_doing(const program *built, const run_limits *limits, const run_outcome *outcome,
                      uint64_t memory_kills, tl_error *error);
bool failed_build_is_own_doing(const program *self, const run_outcome *outcome, tl_error *error);

#endif
