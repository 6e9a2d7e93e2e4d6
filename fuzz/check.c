#include "fuzz/check.h"

#include "fuzz/cases.h"
#include "system/clock.h"
#include "system/pool.h"

typedef struct {
    const case_plan *plan;
    const solver_list *solvers;
} check_job;

// The pool ends at the lowest case that is disputed or cannot be made.
static void check_batch(const pool_worker *worker, const case_plan *plan, solver_panel *panel,
                        void **inputs) {
    worker_pool *pool = worker->pool;
    uint64_t first = worker->item;
    size_t count = 0;
    for (tl_error error = {0}; count < worker->count && first + count < pool->end; count++) {
        if (!generate_case(plan, first + count, inputs[count], &error)) {
            pool_end_at(pool, first + count);
            break;
        }
    }
    panel_solve(panel, (const void *const *)inputs, count);
    for (size_t i = 0; i < count; i++)
        if (panel_sample(panel, inputs[i], i, scramble(first + i)).kind != NO_DISPUTE)
            pool_end_at(pool, first + i);
    pool_report(pool, count);
}

static void work(pool_worker *worker, void *shared) {
    const check_job *job = shared;
    g_auto(solver_panel) panel = {0};
    panel_open(&panel, job->plan->builtin, job->solvers);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(free);
    while (inputs->len < worker->pool->batch)
        g_ptr_array_add(inputs, tl_case_new(job->plan->builtin->problem));
    while (pool_claim(worker))
        check_batch(worker, job->plan, &panel, inputs->pdata);
}

bool check_generated(const case_plan *plan, const solver_list *solvers, const search_budget *budget,
                     check_result *result, tl_error *error) {
    const tl_problem *problem = plan->builtin->problem;
    double start = clock_seconds();
    worker_pool pool = {.budget = *budget,
                        .batch = problem->case_capacity <= 4096 ? PANEL_BATCH : 1,
                        .at_least = 1};
    pool_run(&pool, work, &(check_job){plan, solvers}, NULL);
    result->seconds = clock_seconds() - start;
    result->cases = pool.done;
    if (pool.end == budget->count)
        return true;
    result->cases = pool.end + 1;
    g_autofree void *input = tl_case_new(problem);
    if (!generate_case(plan, pool.end, input, error))
        return false;
    finding_make(&result->finding, plan->builtin, solvers, input);
    return true;
}

bool check_files(const builtin_problem *builtin, const solver_list *solvers, char *const *paths,
                 check_result *result, tl_error *error) {
    double start = clock_seconds();
    g_auto(solver_panel) panel = {0};
    panel_open(&panel, builtin, solvers);
    g_autofree void *input = tl_case_new(builtin->problem);
    for (; *paths && !result->finding.input && case_load(builtin->problem, *paths, input, error);
         paths++) {
        result->cases++;
        bool disputed = panel_examine(&panel, input).kind != NO_DISPUTE;
        result->seconds = clock_seconds() - start;
        if (disputed)
            finding_make(&result->finding, builtin, solvers, input);
    }
    return error->kind == TL_NO_ERROR;
}
