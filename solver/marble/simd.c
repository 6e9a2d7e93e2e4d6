// The search of simd_search.h, on the vectors of AVX2.
#include "solver/marble/simd_solver.h"

static const char *unfit(const tl_problem *problem) {
    return objection_to(problem, avx2_objection());
}

const tl_solver tl_marble_simd = {
    .name = "simd",
    .summary = N_("AVX2: BFS of 128 boards at once, 32 states to a vector"),
    .unfit = unfit,
    SIMD_FUNCTIONS,
};
