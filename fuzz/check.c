#include "fuzz/check.h"

#include "base/memory.h"
#include "fuzz/cases.h"
#include "system/clock.h"
#include "system/workers.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    const case_plan *plan;
    const solver_list *solvers;
    const search_budget *budget;
    double deadline;
    size_t batch;
    _Atomic uint64_t next, done;
    _Atomic uint64_t end; // Comes down to the lowest case that is disputed or cannot be made.
    pthread_mutex_t lock;
} check_run;

static void end_at(check_run *run, uint64_t index) {
    pthread_mutex_lock(&run->lock);
    if (index < run->end)
        run->end = index;
    pthread_mutex_unlock(&run->lock);
}

static void check_batch(check_run *run, solver_panel *panel, void **inputs, uint64_t first) {
    size_t count = 0;
    for (tl_error error = {0}; count < run->batch && first + count < run->end; count++) {
        if (!generate_case(run->plan, first + count, inputs[count], &error)) {
            end_at(run, first + count);
            break;
        }
    }
    panel_solve(panel, (const void *const *)inputs, count);
    for (size_t i = 0; i < count; i++)
        if (panel_sample(panel, inputs[i], i, scramble(first + i)).kind != NO_DISPUTE)
            end_at(run, first + i);
    run->done += count;
    budget_report(run->budget, run->done);
}

static void work(void *shared) {
    check_run *run = shared;
    solver_panel panel;
    panel_open(&panel, run->plan->builtin, run->solvers);
    void *inputs[PANEL_BATCH] = {0};
    for (size_t i = 0; i < run->batch; i++)
        inputs[i] = tl_case_new(run->plan->builtin->problem);
    do {
        uint64_t first = atomic_fetch_add(&run->next, run->batch);
        if (first >= run->end)
            break;
        check_batch(run, &panel, inputs, first);
    } while (clock_seconds() < run->deadline);
    for (size_t i = 0; i < PANEL_BATCH; i++)
        free(inputs[i]);
    panel_close(&panel);
}

bool check_generated(const case_plan *plan, const solver_list *solvers, const search_budget *budget,
                     check_result *result, tl_error *error) {
    const tl_problem *problem = plan->builtin->problem;
    double start = clock_seconds();
    check_run run = {.plan = plan,
                     .solvers = solvers,
                     .budget = budget,
                     .deadline = start + budget->seconds,
                     .batch = problem->case_capacity <= 4096 ? PANEL_BATCH : 1,
                     .end = budget->count,
                     .lock = PTHREAD_MUTEX_INITIALIZER};
    workers_run(budget->jobs, work, &run);
    result->seconds = clock_seconds() - start;
    result->cases = run.done;
    if (run.end == budget->count)
        return true;
    result->cases = run.end + 1;
    void *input = tl_case_new(problem);
    bool made = generate_case(plan, run.end, input, error) != NULL;
    if (made)
        finding_make(&result->finding, plan->builtin, solvers, input);
    free(input);
    return made;
}

bool check_files(const builtin_problem *builtin, const solver_list *solvers, char *const *paths,
                 check_result *result, tl_error *error) {
    double start = clock_seconds();
    solver_panel panel;
    panel_open(&panel, builtin, solvers);
    void *input = tl_case_new(builtin->problem);
    for (; *paths && !result->finding.input && case_load(builtin->problem, *paths, input, error);
         paths++) {
        result->cases++;
        bool disputed = panel_examine(&panel, input).kind != NO_DISPUTE;
        result->seconds = clock_seconds() - start;
        if (disputed)
            finding_make(&result->finding, builtin, solvers, input);
    }
    free(input);
    panel_close(&panel);
    return error->kind == TL_NO_ERROR;
}
