// Runs a program many times for one start of its runtime. Each way of doing so fills in a
// quick_way, and its language names it. What may be believed of such a run is decided here alone.
#ifndef RUNNER_REUSE_QUICK_PATH_H
#define RUNNER_REUSE_QUICK_PATH_H

#include "runner/run/workplace.h"

typedef struct {
    bool is_told;   // Otherwise the outcome says nothing of the program.
    bool can_go_on; // Otherwise it has to be started again.
} quick_result;

struct quick_way {
    bool (*suits)(const program *built); // NULL if it may be tried on any.

    // Its state is its own. NULL if it does not start, or declines the program.
    void *(*open)(const workplace *place, uint32_t variation);
    quick_result (*run)(void *state, const run_order *order, run_outcome *outcome);
    void (*close)(void *state);

    int64_t start_up_bytes; // What a fresh process may use besides, which a run is not charged for.
    bool shares_runtime;    // With earlier runs, so that a run may be slower or run out of memory.
    bool has_stopwatch;     // See support/supervisor/stopwatch.h.
};

// Starts as `{way}`, which may be NULL.
typedef struct {
    const quick_way *way; // NULL once it is given up.
    void *state;
    uint32_t variation; // What the state was opened with.
    uint64_t runs, losses;
} quick_path;

// False if there is no outcome that a fresh process is sure to share.
bool quick_path_run(quick_path *self, const workplace *place, const run_order *order,
                    run_outcome *outcome);

// Frees the state. A later run opens another.
void quick_path_rest(quick_path *self);

// Single runs may still be refused.
bool program_has_quick_path(const program *self);

// Whether a run there takes no longer than a fresh one, so that a time-out can be believed.
bool program_quick_time_is_true(const program *self);

bool program_has_stopwatch(const program *self);

#endif
