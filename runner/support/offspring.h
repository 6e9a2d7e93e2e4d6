// Finding, through /proc, the processes that descend from the warden.
#ifndef RUNNER_SUPPORT_OFFSPRING_H
#define RUNNER_SUPPORT_OFFSPRING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int processes;
    double cpu_seconds;
    int64_t resident_bytes;
    bool awake; // Some thread is running, or is waiting for a core or a disk.
} offspring_usage;

// Adds up the other members of the session, of which the caller is the leader. Without
// `look_at_threads`, `awake` is about main threads only.
offspring_usage offspring_measure(bool look_at_threads);

// Kills and reaps the caller's children, and theirs in turn as they are orphaned.
void offspring_end(void);

#endif
