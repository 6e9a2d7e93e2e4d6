// For solvers that use AVX2, which is looked for at run time.
#ifndef SOLVER_AVX2_H
#define SOLVER_AVX2_H

#include "base/translation.h"
#include "tiltlab/problem.h"

#include <stdlib.h>

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

#else

static inline bool has_avx2(void) {
    return false;
}

#endif

// Why AVX2 cannot be used here, or NULL if it can.
static inline const char *avx2_objection(void) {
    const char *disabled = getenv("TILTLAB_NO_AVX2");
    if (disabled && *disabled)
        return N_("TILTLAB_NO_AVX2 is set");
    return has_avx2() ? NULL : N_("this processor has no AVX2");
}

enum { CACHE_LINE = 64 };

// The scratch memory from its first whole cache line on. The solver asks for CACHE_LINE bytes more.
static inline void *aligned_scratch(const tl_call *call) {
    return (char *)call->scratch + -(uintptr_t)call->scratch % CACHE_LINE;
}

#endif
