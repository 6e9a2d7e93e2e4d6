// Finding, through /proc, the processes that descend from the supervisor.
#ifndef RUNNER_SUPPORT_SUPERVISOR_OFFSPRING_H
#define RUNNER_SUPPORT_SUPERVISOR_OFFSPRING_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { MOST_LISTED = 512 };

typedef struct {
    pid_t number, parent;
    int64_t resident_bytes;
} offspring_member;

typedef struct {
    int processes;
    double cpu_seconds;
    int64_t resident_bytes; // A page counts for every process that has it.
    int64_t largest_bytes;  // Of any one process.
    bool awake;             // Some thread is running, or is waiting for a core or a disk.
    int listed;
    offspring_member members[MOST_LISTED];
} offspring_usage;

// Adds up the members of the caller's session, but for the caller and the leader. Without
// `look_at_threads`, `awake` is about main threads only.
void offspring_measure(bool look_at_threads, offspring_usage *usage);

// Their memory, with pages that they share counted once. This takes milliseconds.
int64_t offspring_distinct_bytes(const offspring_usage *usage);

// Kills and reaps the caller's children, and theirs in turn as they are orphaned.
void offspring_end(void);

#endif
