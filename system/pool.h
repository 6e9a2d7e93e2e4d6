// Numbered items shared out among threads, within a budget. A search adds only what to do with one:
//
//     static void work(pool_worker *worker, void *shared) {
//         ...                          // What each worker needs for itself is in local variables.
//         while (pool_claim(worker))
//             if (is_a_finding(worker->item))
//                 pool_end_at(worker->pool, worker->item);
//     }
//
//     worker_pool pool = {.budget = budget};
//     pool_run(&pool, work, shared, error);
#ifndef SYSTEM_POOL_H
#define SYSTEM_POOL_H

#include "system/budget.h"
#include "tiltlab/error.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct worker_pool worker_pool;

typedef struct {
    worker_pool *pool;
    int number;                // From 0, which is the caller's own thread.
    uint64_t item, count;      // In hand: the first item, and how many.
    _Atomic double give_up_at; // For a run to watch. Drops to 0 once the item no longer matters.
} pool_worker;

struct worker_pool {
    search_budget budget; // Items are numbered below its count.
    uint64_t next;        // The first item that is not claimed yet, before the run and after it.
    uint64_t batch;       // Items in one claim, for when they are tiny. 0 means 1.
    uint64_t at_least;    // Items below this are claimed even when the time is up.
    bool (*wants_more)(void *shared); // May be NULL. Asked before each claim, with the lock held.

    // The rest is set by `pool_run`, and may be read during it and afterwards.
    double deadline;
    _Atomic uint64_t end; // The budget's count, or the lowest item given to `pool_end_at`.
    _Atomic uint64_t done;
    bool ran_out_of_time; // An item was left only because the time was up.

    void (*work)(pool_worker *worker, void *shared);
    void *shared;
    tl_error *error;
    pool_worker *workers;
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

// Calls `work` once on each of up to `budget.jobs` threads, and waits for all. A thread that cannot
// be started only costs time. False after `pool_fail`; `error` may be NULL if that is never called.
bool pool_run(worker_pool *pool, void (*work)(pool_worker *worker, void *shared), void *shared,
              tl_error *error);

// Takes the next items, in rising order. False at the end, when the time is up, or after Ctrl-C.
bool pool_claim(pool_worker *worker);

// Whether the pool was ended at 0, the time is up, or Ctrl-C has come: for work between claims.
bool pool_is_called_off(const worker_pool *pool);

// No item from this one on matters any more. Lower ones are still finished, so the lowest finding
// is the same however the threads are timed. False if the pool ended at or before it already.
bool pool_end_at(worker_pool *pool, uint64_t item);

// Ends the pool at once. The first error is kept. Does nothing if `error` holds none.
void pool_fail(worker_pool *pool, const tl_error *error);

// Adds to `done`, and tells the budget's `progress`.
void pool_report(worker_pool *pool, uint64_t done);

// For whatever the workers share. The functions above may be called with it held.
void pool_lock(worker_pool *pool);
void pool_unlock(worker_pool *pool);

// With the lock held once: releases it until another worker calls `pool_wake`.
void pool_wait(worker_pool *pool);
void pool_wake(worker_pool *pool);

// For items that need nothing of each other: calls `each` on all, and reports each as done. An
// error stops no other item; that of the lowest is kept. `error` may be NULL.
bool pool_each(search_budget budget, void (*each)(void *shared, uint64_t item, tl_error *error),
               void *shared, tl_error *error);

// So many items, with no limit on time.
search_budget budget_of_count(uint64_t count, int jobs);

#endif
