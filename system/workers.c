#include "system/workers.h"

#include <sched.h>

int workers_available(void) {
    cpu_set_t processors;
    return sched_getaffinity(0, sizeof processors, &processors) == 0 ? CPU_COUNT(&processors) : 1;
}

static void *start(void *argument) {
    const side_job *job = argument;
    job->work(job->shared);
    return NULL;
}

bool side_job_try(side_job *job, void (*work)(void *shared), void *shared) {
    *job = (side_job){.work = work, .shared = shared};
    job->is_running = pthread_create(&job->thread, NULL, start, job) == 0;
    return job->is_running;
}

void side_job_start(side_job *job, void (*work)(void *shared), void *shared, bool in_parallel) {
    if (!in_parallel || !side_job_try(job, work, shared))
        work(shared);
}

void side_job_join(side_job *job) {
    if (job->is_running)
        pthread_join(job->thread, NULL);
    job->is_running = false;
}
