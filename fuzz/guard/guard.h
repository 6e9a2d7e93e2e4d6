// Runs an outside solver in a process of its own, so that nothing it does can harm tiltlab.
//
// A guarded solver is a tl_solver like any other. The first use of a tl_call forks a child, which
// loads the real solver and answers batches through shared memory; see exchange.h. The caller
// watches it, and starts another after a breakdown.
#ifndef FUZZ_GUARD_GUARD_H
#define FUZZ_GUARD_GUARD_H

#include "fuzz/guard/guarded.h"

// Completes one that has its name, its summary and the place of the real solver.
void guarded_solver_init(guarded_solver *solver);

// Loads the file in a process of its own. False after a breakdown.
bool guard_list(const solver_file *file, file_listing *listing, breakdown *failure);

// Whether the solver broke down or gave other values than expected, and on which case.
bool guard_pair_fails(const tl_call *call, const paired_run *run, size_t *place);

#endif
