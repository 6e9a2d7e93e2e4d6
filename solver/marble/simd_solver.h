// What makes a solver of the vector search. It is compiled once for each width.
#ifndef SOLVER_MARBLE_SIMD_SOLVER_H
#define SOLVER_MARBLE_SIMD_SOLVER_H

#include "base/translation.h"
#include "solver/avx2.h"
#include "solver/marble/parts.h"

// Why the solver does not apply, or NULL.
static inline const char *objection_to(const tl_problem *problem, const char *to_processor) {
    if (tl_marble_asks_route(problem) && tl_marble_limit(problem) != TL_MARBLE_CAP)
        return N_("it finds routes only under a cap of 10 tilts");
    return to_processor;
}

#ifdef __x86_64__

#include "solver/marble/simd_search.h"

TARGET static void solve_many(const tl_call *call, const void *const *inputs, size_t count,
                              tl_answer *answers) {
    for (size_t done = 0; done < count; done += BATCH) {
        board_list rest = {call->problem, inputs + done, answers + done, count - done};
        if (tl_marble_asks_route(call->problem))
            answer_batch(rest, aligned_scratch(call), true);
        else
            answer_batch(rest, aligned_scratch(call), false);
    }
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    solve_many(call, &input, 1, answer);
}

#define SIMD_FUNCTIONS                                                                             \
    .solve = solve, .solve_many = solve_many, .scratch_size = sizeof(workspace) + CACHE_LINE

#else
#define SIMD_FUNCTIONS .solve = NULL
#endif

#endif
