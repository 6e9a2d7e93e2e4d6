#include "fuzz/hardest.h"

#include "system/clock.h"
#include "system/pool.h"

enum { FIRST_STEPS = 1 << 12, MOST_DOUBLINGS = 8 };

// The pool's items are attempts. A round has one for each start, and one from a random case.
typedef struct {
    const hardest_job *job;
    worker_pool pool;
    int proven;
    atomic_int depth;
    uint64_t steps_left, finder;
    void *deepest;
} deep_search;

static bool should_stop(void *shared) {
    deep_search *run = shared;
    return clock_seconds() >= run->pool.deadline || (run->proven && run->depth >= run->proven);
}

// The first round is made however small the budget, so the result is never shallower than a start.
static bool wants_more(void *shared) {
    deep_search *run = shared;
    return run->pool.next < run->pool.at_least || (run->steps_left > 0 && !should_stop(run));
}

// Short attempts come first, so that a small size or a short run gets a finished one. Steps are
// taken from the budget in the order of the attempts, whatever that of the threads.
static bool claim_attempt(pool_worker *worker, deep_search *run, deepening *plan) {
    const case_list *starts = &run->job->starts;
    pool_lock(&run->pool);
    bool is_claimed = pool_claim(worker);
    uint64_t round = worker->item / (starts->count + 1), turn = worker->item % (starts->count + 1);
    uint64_t steps = MIN((uint64_t)FIRST_STEPS << MIN(round / 2, MOST_DOUBLINGS), run->steps_left);
    run->steps_left -= steps;
    pool_unlock(&run->pool);
    *plan = (deepening){.size = run->job->size,
                        .start = turn < starts->count ? starts->items[turn] : NULL,
                        .steps = (long)steps,
                        .should_stop = should_stop,
                        .context = run};
    return is_claimed;
}

static void work(pool_worker *worker, void *shared) {
    deep_search *run = shared;
    const builtin_problem *builtin = run->job->builtin;
    g_autofree void *input = tl_case_new(builtin->problem);
    for (deepening plan; claim_attempt(worker, run, &plan);) {
        dice random = dice_for(run->job->seed, worker->item);
        int depth = builtin->lab->exhaustive->search_deepest(&plan, &random, input);
        pool_lock(&run->pool);
        if (depth > run->depth || (depth == run->depth && worker->item < run->finder)) {
            run->depth = depth;
            run->finder = worker->item;
            tl_case_copy(builtin->problem, run->deepest, input);
        }
        pool_unlock(&run->pool);
        budget_report(&run->job->budget, (uint64_t)run->depth);
    }
}

int hardest_search(const hardest_job *job, void *deepest) {
    deep_search run = {.job = job,
                       .pool = {.budget = {UINT64_MAX, job->budget.seconds, job->budget.jobs},
                                .at_least = job->starts.count + 1,
                                .wants_more = wants_more},
                       .proven = job->builtin->lab->exhaustive->proven_depth(job->size),
                       .steps_left = job->budget.count,
                       .deepest = deepest};
    pool_run(&run.pool, work, &run, NULL);
    return run.depth;
}
