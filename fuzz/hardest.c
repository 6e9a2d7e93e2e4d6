#include "fuzz/hardest.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/workers.h"

#include <pthread.h>
#include <stdatomic.h>

enum { FIRST_STEPS = 1 << 13, MOST_DOUBLINGS = 7 };

typedef struct {
    const builtin_problem *builtin;
    tl_size size;
    uint64_t seed;
    const search_budget *budget;
    double deadline;
    int proven;
    _Atomic uint64_t next;
    atomic_int depth;
    void *deepest;
    pthread_mutex_t lock;
} hunt;

static bool should_stop(void *shared) {
    hunt *run = shared;
    return clock_seconds() >= run->deadline || (run->proven && run->depth >= run->proven);
}

static void work(void *shared) {
    hunt *run = shared;
    void *input = tl_case_new(run->builtin->problem);
    for (uint64_t attempt = run->next++; attempt < run->budget->count; attempt = run->next++) {
        // Short attempts come first, so that a small size or a short run gets a finished one.
        long steps = (long)FIRST_STEPS
                     << (attempt / 2 < MOST_DOUBLINGS ? attempt / 2 : MOST_DOUBLINGS);
        dice random = dice_for(run->seed, attempt);
        int depth = run->builtin->lab->exhaustive->search_deepest(run->size, &random, steps,
                                                                  should_stop, run, input);
        pthread_mutex_lock(&run->lock);
        if (depth > run->depth) {
            run->depth = depth;
            tl_case_copy(run->builtin->problem, run->deepest, input);
        }
        pthread_mutex_unlock(&run->lock);
        budget_report(run->budget, (uint64_t)run->depth);
        if (should_stop(run))
            break;
    }
    free(input);
}

int hardest_search(const builtin_problem *builtin, tl_size size, uint64_t seed,
                   const search_budget *budget, void *deepest) {
    hunt run = {.builtin = builtin,
                .size = size,
                .seed = seed,
                .budget = budget,
                .deadline = clock_seconds() + budget->seconds,
                .proven = builtin->lab->exhaustive->proven_depth(size),
                .deepest = deepest,
                .lock = PTHREAD_MUTEX_INITIALIZER};
    workers_run(budget->jobs, work, &run);
    return run.depth;
}
