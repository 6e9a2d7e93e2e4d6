// What a guarded solver and its calls are made of. guard.h tells how they work.
#ifndef FUZZ_GUARD_GUARDED_H
#define FUZZ_GUARD_GUARDED_H

#include "tiltlab/extend.h"

#include <limits.h>
#include <stdatomic.h>
#include <sys/types.h>

// As the count of an answer: the solver declined the case, or was not asked it.
enum { DECLINED = -1 };
enum { GUARDED_VARIANT = INT_MIN, GUARD_BATCH = 256, MOST_FRAMES = 32, MOST_LISTED = 64 };

typedef enum {
    NO_BREAKDOWN,
    CRASHED, // `number` is the signal.
    OVERFLOWED_STACK,
    EXITED, // `number` is the status.
    RAN_ON,
    TOOK_TOO_MUCH_MEMORY,
    GAVE_NO_ANSWER,
} breakdown_kind;

// How a solver failed to answer. `{0}` if it did not.
typedef struct {
    breakdown_kind kind;
    int number;
    const tl_problem *problem;
    uintptr_t frames[MOST_FRAMES]; // Addresses within its file, innermost first, and then zeros.
    char errors[400];              // The end of its standard error.
} breakdown;

typedef struct {
    const char *path; // The source, as the user named it.
    char *copy_name;  // What the compiler knew it as.
    tl_text source;
    int library;               // A descriptor of the built file.
    const tl_problem *problem; // The one that it was added for.
} solver_file;

typedef struct {
    tl_solver solver;
    const tl_solver *linked; // The real one, if it is compiled in. Otherwise it is
    const solver_file *file; // in this file,
    size_t place;            // at this entry.
    bool may_use_globals;
    atomic_bool has_answered, has_declined;
    void (*stop)(const tl_call *call); // Ends the call's process. The next use starts another.
} guarded_solver;

// The scratch memory of a call of a guarded solver.
typedef struct {
    // The caller may set these.
    double deadline;      // On clock_seconds; after it, a batch ends early. Zero for never.
    double patience;      // CPU seconds for one case. Zero for the problem's limit.
    bool has_small_stack; // For processes yet to start. It overflows sooner.

    size_t reached; // Cases of the last batch before the deadline came; at least one.
    // The last one. Its case and the rest of that batch have answers of no values.
    breakdown failure;
    size_t breakdowns;
    double seconds; // The solver's own CPU time so far, and its longer sleeps.

    pid_t child;
    int socket, errors;
    struct exchange *shared;
    size_t shared_size;
} solver_guard;

static inline const guarded_solver *as_guarded(const tl_solver *solver) {
    return solver->variant == GUARDED_VARIANT ? (const guarded_solver *)solver : NULL;
}

static inline bool solver_is_added(const tl_solver *solver) {
    return as_guarded(solver) && as_guarded(solver)->file;
}

// NULL for a solver that is not guarded.
static inline solver_guard *guard_of(const tl_call *call) {
    return as_guarded(call->solver) ? call->scratch : NULL;
}

// Ends the call's process, if it has one.
static inline void guard_stop(const tl_call *call) {
    if (as_guarded(call->solver))
        as_guarded(call->solver)->stop(call);
}

// What a file registers.
typedef struct {
    size_t count;
    struct listed_solver {
        const tl_problem *problem;
        size_t place; // Of the first entry with this solver.
        char name[64], summary[200];
        char unfit[200]; // Empty if it applies.
    } entries[MOST_LISTED];
    bool has_fewest_tilts;
    tl_error refusal;
} file_listing;

// Two series of calls, each with scratch memory of its own, that go round and round the cases.
typedef struct {
    const void *const *inputs; // Small ones, but for the first.
    const tl_answer *expected;
    size_t count;
    bool is_of_first; // One series has the first case only, and only its answers count.
    bool at_once;     // On two threads. Otherwise one thread takes both in turn.
    double seconds;
} paired_run;

#endif
