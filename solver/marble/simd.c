// The AVX2 solver: cuts the boards into batches, and picks the search that suits the limit.
#include "base/translation.h"
#include "solver/marble/simd_parts.h"

#ifdef __x86_64__

static void solve_many(const tl_call *call, const void *const *inputs, size_t count,
                       tl_answer *answers) {
    batch_search *search = tl_marble_limit(call->problem) == TL_MARBLE_CAP
                               ? tl_marble_search_capped
                               : tl_marble_search_frontier;
    for (size_t done = 0; done < count; done += BATCH)
        search(call, inputs + done, count - done < BATCH ? count - done : BATCH, answers + done);
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    solve_many(call, &input, 1, answer);
}

#endif

static const char *unfit(const tl_problem *problem) {
    if (tl_marble_asks_route(problem) && tl_marble_limit(problem) != TL_MARBLE_CAP)
        return N_("it finds routes only under a cap of 10 tilts");
    return avx2_objection();
}

const tl_solver tl_marble_simd = {
    .name = "simd",
    .summary = N_("AVX2: BFS of 32 boards at once, up to sixteen states to a vector"),
    .unfit = unfit,
#ifdef __x86_64__
    .solve = solve,
    .solve_many = solve_many,
    .scratch_size = SCRATCH_SIZE,
#endif
};
