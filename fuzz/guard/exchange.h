// The memory that a guard shares with its child.
//
// The guard fills in an order and sends a byte through their socket. The child carries it out,
// counting in `done`, and sends a byte back. If it breaks down, it notes how and ends.
#ifndef FUZZ_GUARD_EXCHANGE_H
#define FUZZ_GUARD_EXCHANGE_H

#include "fuzz/guard/guarded.h"

#include <signal.h>
#include <stdalign.h>

#define WHERE_SIGNAL SIGXCPU // Has the child note where it is, and end.

enum { CASE_ALIGNMENT = 64, LEAK_MEGABYTES = 128 };
enum { ROOM_FOR_CASES = 1 << 20 }; // And for one more, of any size.

typedef enum { LIST, SOLVE_EACH, SOLVE_TOGETHER, RUN_PAIR } child_order;

typedef struct exchange {
    child_order order;
    const tl_problem *problem;
    size_t count, offsets[GUARD_BATCH]; // Of the cases.
    double deadline;
    paired_run pair; // Its pointers are the guard's own.

    _Atomic size_t done;    // For a pair, the case in hand.
    _Atomic uint64_t steps; // Rises with every case.
    _Atomic pid_t thread;   // The one that solves.
    atomic_bool has_loaded;
    atomic_bool differs;  // A pair did not give the `answers`.
    bool is_in_batch;     // The solver has all the cases at once.
    bool has_leaked;      // It wants to be replaced.
    bool could_not_start; // Which is no fault of the solver.
    double seconds;
    breakdown failure;
    file_listing listing;
    tl_answer answers[GUARD_BATCH];
    alignas(CASE_ALIGNMENT) char cases[];
} exchange;

#endif
