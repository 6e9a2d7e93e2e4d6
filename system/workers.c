#include "system/workers.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>

typedef struct {
    void (*work)(void *shared);
    void *shared;
} assignment;

int workers_available(void) {
    cpu_set_t processors;
    return sched_getaffinity(0, sizeof processors, &processors) == 0 ? CPU_COUNT(&processors) : 1;
}

static void *start(void *argument) {
    const assignment *given = argument;
    given->work(given->shared);
    return NULL;
}

void workers_run(int count, void (*work)(void *shared), void *shared) {
    assignment given = {work, shared};
    pthread_t *threads = tl_allocate((size_t)count, sizeof *threads);
    int started = 0;
    while (started + 1 < count && pthread_create(&threads[started], NULL, start, &given) == 0)
        started++;
    work(shared);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(threads);
}
