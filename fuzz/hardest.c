#include "fuzz/hardest.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/workers.h"

#include <pthread.h>
#include <stdatomic.h>

enum { FIRST_STEPS = 1 << 12, MOST_DOUBLINGS = 8 };

typedef struct {
    const hardest_job *job;
    double deadline;
    int proven;
    atomic_int depth;
    pthread_mutex_t lock; // For the rest.
    uint64_t next, steps_left, finder;
    void *deepest;
} hunt;

static bool should_stop(void *shared) {
    hunt *run = shared;
    return clock_seconds() >= run->deadline || (run->proven && run->depth >= run->proven);
}

// Short attempts come first, so that a small size or a short run gets a finished one. Each start
// gets one however small the budget, so that the result is never shallower than a start.
static bool plan_attempt(hunt *run, uint64_t *attempt, deepening *plan) {
    const case_list *starts = &run->job->starts;
    pthread_mutex_lock(&run->lock);
    *attempt = run->next++;
    uint64_t round = *attempt / (starts->count + 1), turn = *attempt % (starts->count + 1);
    uint64_t steps = (uint64_t)FIRST_STEPS
                     << (round / 2 < MOST_DOUBLINGS ? round / 2 : MOST_DOUBLINGS);
    steps = steps < run->steps_left ? steps : run->steps_left;
    run->steps_left -= steps;
    pthread_mutex_unlock(&run->lock);
    *plan = (deepening){.size = run->job->size,
                        .start = turn < starts->count ? starts->items[turn] : NULL,
                        .steps = (long)steps,
                        .should_stop = should_stop,
                        .context = run};
    return round == 0 || (steps > 0 && !should_stop(run));
}

static void work(void *shared) {
    hunt *run = shared;
    const builtin_problem *builtin = run->job->builtin;
    void *input = tl_case_new(builtin->problem);
    deepening plan;
    for (uint64_t attempt = 0; plan_attempt(run, &attempt, &plan);) {
        dice random = dice_for(run->job->seed, attempt);
        int depth = builtin->lab->exhaustive->search_deepest(&plan, &random, input);
        pthread_mutex_lock(&run->lock);
        if (depth > run->depth || (depth == run->depth && attempt < run->finder)) {
            run->depth = depth;
            run->finder = attempt;
            tl_case_copy(builtin->problem, run->deepest, input);
        }
        pthread_mutex_unlock(&run->lock);
        budget_report(&run->job->budget, (uint64_t)run->depth);
    }
    free(input);
}

int hardest_search(const hardest_job *job, void *deepest) {
    hunt run = {.job = job,
                .deadline = clock_seconds() + job->budget.seconds,
                .proven = job->builtin->lab->exhaustive->proven_depth(job->size),
                .steps_left = job->budget.count,
                .deepest = deepest,
                .lock = PTHREAD_MUTEX_INITIALIZER};
    workers_run(job->budget.jobs, work, &run);
    return run.depth;
}
