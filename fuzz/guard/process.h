// A guard's child as a process: started, given an order, watched and ended.
#ifndef FUZZ_GUARD_PROCESS_H
#define FUZZ_GUARD_PROCESS_H

#include "fuzz/guard/exchange.h"

// Starts the child unless it runs. As when memory runs out, failure ends tiltlab with status 3.
exchange *child_ensure(const tl_call *call);

// Has the order in the exchange carried out. False after a breakdown, which is then in the guard.
// The exchange can still be read, and guard_stop must follow.
bool child_obeys(const tl_call *call);

void child_stop(const tl_call *call);

#endif
