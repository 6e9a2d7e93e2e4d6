// Tells from /proc what a side of a dialogue is doing. A thread that wants a core counts as busy,
// however long it has to wait for one, so the load of the machine changes no answer.
#ifndef RUNNER_DIALOGUE_ACTIVITY_H
#define RUNNER_DIALOGUE_ACTIVITY_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/types.h>

typedef struct {
    pid_t supervisor;
    struct stat input, output;
} observed_side;

// All but the first are false for a side that is busy.
typedef struct {
    bool is_busy;
    bool reads, writes; // A thread waits for that, on the side's own input or output.
    bool may_wake;      // By itself: a thread has a timer, or waits for something unknown.
    bool has_output;    // Its standard output is still the one that it was given.
    uint64_t progress;  // It changes whenever any thread runs.
} activity;

void activity_observe(const observed_side sides[2], activity seen[2]);

#endif
