#include "system/pool.h"

#include "base/memory.h"
#include "system/cleanup.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <math.h>

void pool_lock(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
}

void pool_unlock(worker_pool *pool) {
    pthread_mutex_unlock(&pool->lock);
}

void pool_wait(worker_pool *pool) {
    pthread_cond_wait(&pool->changed, &pool->lock);
}

void pool_wake(worker_pool *pool) {
    pthread_cond_broadcast(&pool->changed);
}

static void start_worker(void *argument) {
    pool_worker *worker = argument;
    worker->pool->work(worker, worker->pool->shared);
}

bool pool_run(worker_pool *pool, void (*work)(pool_worker *worker, void *shared), void *shared,
              tl_error *error) {
    uint64_t items = pool->budget.count - MIN(pool->next, pool->budget.count);
    int jobs = (int)MAX(MIN((uint64_t)pool->budget.jobs, items), 1);
    g_autofree pool_worker *workers = tl_allocate((size_t)jobs, sizeof(pool_worker));
    g_autofree side_job *threads = tl_allocate((size_t)jobs, sizeof(side_job));
    pool->budget.jobs = jobs;
    pool->deadline = clock_seconds() + pool->budget.seconds;
    pool->end = pool->budget.count;
    pool->work = work;
    pool->shared = shared;
    pool->error = error;
    pool->workers = workers;
    pool->lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    pool->changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    for (int i = 0; i < jobs; i++)
        workers[i] = (pool_worker){.pool = pool, .number = i, .give_up_at = INFINITY};
    for (int i = 1; i < jobs; i++)
        side_job_try(&threads[i], start_worker, &workers[i]);
    work(&workers[0], shared);
    for (int i = 1; i < jobs; i++)
        side_job_join(&threads[i]);
    pool->workers = NULL;
    return !error || error->kind == TL_NO_ERROR;
}

bool pool_claim(pool_worker *worker) {
    worker_pool *pool = worker->pool;
    bool is_late = clock_seconds() >= pool->deadline;
    pool_lock(pool);
    bool goes_on = pool->next < pool->end && !interrupted() &&
                   (!pool->wants_more || pool->wants_more(pool->shared));
    if (goes_on && is_late && pool->next >= pool->at_least) {
        pool->ran_out_of_time = true;
        goes_on = false;
    }
    if (goes_on) {
        worker->item = pool->next;
        worker->count = MIN(MAX(pool->batch, 1), pool->end - pool->next);
        pool->next += worker->count;
    }
    pool_unlock(pool);
    return goes_on;
}

bool pool_is_called_off(const worker_pool *pool) {
    return pool->end == 0 || clock_seconds() >= pool->deadline || interrupted();
}

bool pool_end_at(worker_pool *pool, uint64_t item) {
    pool_lock(pool);
    bool is_lowest = item < pool->end;
    if (is_lowest)
        pool->end = item;
    for (int i = 0; pool->workers && i < pool->budget.jobs; i++)
        if (pool->workers[i].item >= item)
            pool->workers[i].give_up_at = 0;
    pool_unlock(pool);
    return is_lowest;
}

void pool_fail(worker_pool *pool, const tl_error *error) {
    if (error->kind == TL_NO_ERROR)
        return;
    pool_lock(pool);
    tl_error_set(pool->error, error->kind, "%s", error->message);
    pool_end_at(pool, 0);
    pool_unlock(pool);
}

void pool_report(worker_pool *pool, uint64_t done) {
    budget_report(&pool->budget, atomic_fetch_add(&pool->done, done) + done);
}

typedef struct {
    void (*each)(void *shared, uint64_t item, tl_error *error);
    void *shared;
    uint64_t failed_item;
    tl_error error;
} separate_items;

static void work_on_each(pool_worker *worker, void *shared) {
    separate_items *items = shared;
    while (pool_claim(worker)) {
        tl_error error = {0};
        items->each(items->shared, worker->item, &error);
        pool_lock(worker->pool);
        if (error.kind != TL_NO_ERROR && worker->item < items->failed_item) {
            items->failed_item = worker->item;
            items->error = error;
        }
        pool_unlock(worker->pool);
        if (!interrupted())
            pool_report(worker->pool, 1);
    }
}

bool pool_each(search_budget budget, void (*each)(void *shared, uint64_t item, tl_error *error),
               void *shared, tl_error *error) {
    separate_items items = {each, shared, UINT64_MAX};
    pool_run(&(worker_pool){.budget = budget}, work_on_each, &items, NULL);
    if (error && items.error.kind != TL_NO_ERROR)
        tl_error_set(error, items.error.kind, "%s", items.error.message);
    return items.error.kind == TL_NO_ERROR;
}

search_budget budget_of_count(uint64_t count, int jobs) {
    return (search_budget){.count = count, .seconds = INFINITY, .jobs = jobs};
}
