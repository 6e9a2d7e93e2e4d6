// Finding, through /proc, the processes that descend from the warden.
#ifndef RUNNER_SUPPORT_OFFSPRING_H
#define RUNNER_SUPPORT_OFFSPRING_H

#include <stdint.h>

typedef struct {
    int processes;
    double cpu_seconds;
    int64_t resident_bytes;
} offspring_usage;

// Adds up the other members of the session, of which the caller is the leader.
offspring_usage offspring_measure(void);

// Kills and reaps the caller's children, and theirs in turn as they are orphaned.
void offspring_end(void);

#endif
