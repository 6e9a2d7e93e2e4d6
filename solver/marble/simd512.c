// The search of simd_search.h, on the vectors of AVX-512.
#define VECTOR_BYTES 64
#include "solver/marble/simd_solver.h"

static const char *unfit(const tl_problem *problem) {
    return objection_to(problem, avx512_objection());
}

const tl_solver tl_marble_simd512 = {
    .name = "simd512",
    .summary = N_("AVX-512: BFS of 128 boards at once, 64 states to a vector"),
    .unfit = unfit,
    SIMD_FUNCTIONS,
};
