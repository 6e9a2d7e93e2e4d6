// The child's side of exchange.h: the only place where a guarded solver's own code runs.
#ifndef FUZZ_GUARD_CHILD_H
#define FUZZ_GUARD_CHILD_H

#include "fuzz/guard/exchange.h"

// The whole life of the child, just after the fork.
_Noreturn void child_serve(const guarded_solver *solver, const solver_guard *guard,
                           size_t stack_bytes, pid_t parent);

#endif
