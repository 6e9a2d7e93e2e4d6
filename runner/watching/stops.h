// Finds where a program spends its time, by stopping it again and again.
#ifndef RUNNER_WATCHING_STOPS_H
#define RUNNER_WATCHING_STOPS_H

#include "runner/program.h"

typedef struct {
    run_order order; // Its limits are the program's own.
    // It is stopped between these times, which are CPU time unless it sleeps.
    double from_seconds, to_seconds;
    bool sleeps;
} stops_job;

// For each stop, the line of its own source that it was in or had called from. The caller frees it.
typedef struct {
    int *lines;
    size_t count;
} stop_list;

// Empty if that cannot be done, or if the program ends too soon.
stop_list stops_take(const program *built, const stops_job *job);

#endif
