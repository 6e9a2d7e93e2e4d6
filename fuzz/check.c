#include "fuzz/check.h"

#include "fuzz/cases.h"
#include "system/clock.h"
#include "system/pool.h"

typedef struct {
    const case_plan *plan;
    const solver_list *solvers;
    void *disputed; // NULL, or the case at which the pool ends,
    sighting seen;  // and what was seen there.
} check_job;

// Notes what only the panel knows, unless a lower case has ended the pool.
static void end_at(worker_pool *pool, uint64_t item, check_job *job, const void *disputed,
                   sighting seen) {
    pool_lock(pool);
    if (pool_end_at(pool, item)) {
        free(job->disputed);
        job->disputed = disputed ? tl_case_clone(job->plan->builtin->problem, disputed) : NULL;
        job->seen = seen;
    }
    pool_unlock(pool);
}

// The pool ends at the lowest case that is disputed or cannot be made.
static void check_batch(const pool_worker *worker, check_job *job, solver_panel *panel,
                        void **inputs) {
    worker_pool *pool = worker->pool;
    uint64_t first = worker->item;
    size_t count = 0;
    for (tl_error error = {0}; count < worker->count && first + count < pool->end; count++) {
        if (!generate_case(job->plan, first + count, inputs[count], &error)) {
            end_at(pool, first + count, job, NULL, (sighting){0});
            break;
        }
    }
    count = panel_solve(panel, (const void *const *)inputs, count);
    bool may_be_slow = solvers_are_guarded(job->solvers);
    // A breakdown lasts to the end of its batch. An endless loop is not waited for twice.
    bool broke_down = may_be_slow && count &&
                      panel_compare(panel, inputs[count - 1], count - 1).kind == BROKE_DOWN;
    for (size_t i = 0; i < count; i++) {
        bool is_hasty = broke_down || (may_be_slow && pool_is_called_off(pool));
        dispute found = is_hasty ? panel_compare(panel, inputs[i], i)
                                 : panel_sample(panel, inputs[i], i, scramble(first + i));
        if (found.kind != NO_DISPUTE) {
            end_at(pool, first + i, job, panel_case_to_blame(panel, found, inputs[i]),
                   panel_sighting(panel, found, i));
            break;
        }
    }
    pool_report(pool, count);
}

static void work(pool_worker *worker, void *shared) {
    check_job *job = shared;
    g_auto(solver_panel) panel = {0};
    panel_open(&panel, job->plan->builtin, job->solvers);
    panel_stop_at(&panel, worker->pool->deadline);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(free);
    while (inputs->len < worker->pool->batch)
        g_ptr_array_add(inputs, tl_case_new(job->plan->builtin->problem));
    while (pool_claim(worker))
        check_batch(worker, job, &panel, inputs->pdata);
}

bool check_generated(const case_plan *plan, const solver_list *solvers, const search_budget *budget,
                     check_result *result, tl_error *error) {
    const tl_problem *problem = plan->builtin->problem;
    if (finding_look_for_sharing(&result->finding, plan->builtin, solvers, NULL)) {
        result->cases = 1;
        return true;
    }
    double start = clock_seconds();
    worker_pool pool = {.budget = *budget,
                        .batch = problem->case_capacity <= 4096 ? PANEL_BATCH : 1,
                        .at_least = 1};
    check_job job = {plan, solvers};
    pool_run(&pool, work, &job, NULL);
    result->seconds = clock_seconds() - start;
    result->cases = pool.done;
    if (pool.end == budget->count)
        return true;
    result->cases = pool.end + 1;
    g_autofree void *input = job.disputed ? job.disputed : tl_case_new(problem);
    if (!job.disputed && !generate_case(plan, pool.end, input, error))
        return false;
    finding_make_from(&result->finding, plan->builtin, solvers, input, &job.seen);
    return true;
}

bool check_files(const builtin_problem *builtin, const solver_list *solvers, char *const *paths,
                 check_result *result, tl_error *error) {
    double start = clock_seconds();
    g_autofree void *input = tl_case_new(builtin->problem);
    for (; *paths && !result->finding.input && case_load(builtin->problem, *paths, input, error);
         paths++) {
        result->cases++;
        bool is_first = result->cases == 1; // Threads are tried once, since that takes a while.
        if (!finding_look_at(&result->finding, builtin, solvers, input) &&
            !(is_first && finding_look_for_sharing(&result->finding, builtin, solvers, input)))
            result->seconds = clock_seconds() - start;
    }
    return error->kind == TL_NO_ERROR;
}
