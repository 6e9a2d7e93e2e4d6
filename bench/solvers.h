// Times a problem's solvers on its workloads.
#ifndef BENCH_SOLVERS_H
#define BENCH_SOLVERS_H

#include "fuzz/finding.h"
#include "system/json.h"

typedef struct {
    const builtin_problem *builtin;
    solver_list solvers;
    const char *filter; // An extended regular expression on ID/SOLVER/WORKLOAD, or NULL.
    int repetitions;
    uint64_t seed; // Of the cases.
} solver_bench;

// Returns the result in Google Benchmark's format with tiltlab's keys added, or NULL: after an
// error, or with `finding` made because a solver's answers were wrong and nothing was timed.
json_object *bench_solvers(const solver_bench *job, solver_finding *finding, tl_error *error);

// Checks the outside ones on generated cases, as bench_solvers does first. False after an error, or
// with `finding` made.
bool outside_solvers_pass(const solver_bench *job, solver_finding *finding, tl_error *error);

#endif
