// Single threads, and how many can run at once. Work that is shared out goes to pool.h.
#ifndef SYSTEM_WORKERS_H
#define SYSTEM_WORKERS_H

#include <pthread.h>
#include <stdbool.h>

// How many processors this process may use.
int workers_available(void);

// One function beside the caller. Starts as `{0}`, and stays in its place until it is joined.
typedef struct {
    void (*work)(void *shared);
    void *shared;
    pthread_t thread;
    bool is_running;
} side_job;

// False if no thread can be had, and then the work is not done.
bool side_job_try(side_job *job, void (*work)(void *shared), void *shared);

// Without `in_parallel`, or if no thread can be had, the work is done before this returns.
void side_job_start(side_job *job, void (*work)(void *shared), void *shared, bool in_parallel);
void side_job_join(side_job *job); // Accepts one that was never started.

#endif
