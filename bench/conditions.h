// The conditions under which a benchmark ran, which decide what it can be compared with.
#ifndef BENCH_CONDITIONS_H
#define BENCH_CONDITIONS_H

#include "system/json.h"

// False if any source that includes tiltlab/problem.h was compiled without optimisation.
bool solvers_are_optimised(void);

// Totals so far, in seconds of CPU. Those of the machine are zero if it does not tell.
typedef struct {
    double machine_busy, machine_idle, own;
} usage_totals;

usage_totals usage_so_far(void);

// Adds `processor`, `optimised`, and `other_load` for the time since `start`. All the processes
// that were started since must have ended.
void put_conditions(json_object *result, usage_totals start);

#endif
