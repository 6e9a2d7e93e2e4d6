// Times a compiled-in solver on the cases on which programs are timed.
#include "problem/builtin/parts.h"

#include "base/memory.h"
#include "system/clock.h"

static const double LEAST_SECONDS = 0.003;

static double seconds_a_case(const tl_call *call, const case_list *cases) {
    const void *const *inputs = (const void *const *)cases->items;
    g_autofree tl_answer *answers = tl_allocate(cases->count, sizeof *answers);
    tl_solve_many(call, inputs, cases->count, answers); // Warms up.
    double start = thread_cpu_seconds(), spent = 0;
    size_t solved = 0;
    while (spent < LEAST_SECONDS) {
        tl_solve_many(call, inputs, cases->count, answers);
        solved += cases->count;
        spent = thread_cpu_seconds() - start;
    }
    return spent / (double)solved;
}

work_outcome builtin_time_solver(problem_context *context, size_t solver, const test_cases *cases,
                                 double *seconds) {
    const builtin_context *own = context->own;
    g_auto(case_list) parsed = {0};
    for (size_t i = 0; i < cases->count; i++)
        cases_add(&parsed, own->problem, builtin_take_case(context, &cases->items[i])->input);
    tl_call call = tl_call_open(own->problem, own->shared->solvers.solvers[solver]);
    bool declined = cases_declined_by(&parsed, call.solver);
    if (!declined)
        *seconds = seconds_a_case(&call, &parsed);
    tl_call_close(&call);
    return declined ? WORK_SKIPPED : WORK_DONE;
}
