// Choosing and calling solvers.
#include "tiltlab/problem.h"

#include "base/memory.h"

const char *tl_solver_unfit(const tl_solver *solver, const tl_problem *problem) {
    return solver->unfit ? solver->unfit(problem) : NULL;
}

bool tl_solver_declines(const tl_solver *solver, const void *input) {
    return solver->declines && solver->declines(input);
}

const tl_solver *tl_fastest_solver(const tl_problem *problem) {
    const tl_solver *fastest = problem->solvers[0];
    for (const tl_solver *const *solver = problem->solvers; *solver; solver++)
        if (!tl_solver_unfit(*solver, problem))
            fastest = *solver;
    return fastest;
}

tl_call tl_call_open(const tl_problem *problem, const tl_solver *solver) {
    void *scratch = solver->scratch_size ? tl_allocate(1, solver->scratch_size) : NULL;
    return (tl_call){problem, solver, scratch};
}

void tl_call_close(tl_call *call) {
    free(call->scratch);
    call->scratch = NULL;
}

void tl_solve(const tl_call *call, const void *input, tl_answer *answer) {
    call->solver->solve(call, input, answer);
}

void tl_solve_many(const tl_call *call, const void *const *inputs, size_t count,
                   tl_answer *answers) {
    if (call->solver->solve_many) {
        call->solver->solve_many(call, inputs, count, answers);
        return;
    }
    for (size_t i = 0; i < count; i++)
        call->solver->solve(call, inputs[i], &answers[i]);
}

void tl_solve_once(const tl_problem *problem, const void *input, tl_answer *answer) {
    tl_call call = tl_call_open(problem, tl_fastest_solver(problem));
    tl_solve(&call, input, answer);
    tl_call_close(&call);
}
