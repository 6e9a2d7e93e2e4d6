// For solvers that use AVX2 or AVX-512, which are looked for at run time.
#ifndef SOLVER_AVX2_H
#define SOLVER_AVX2_H

#include "base/translation.h"
#include "tiltlab/problem.h"

#include <stdlib.h>

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define AVX512                                                                                     \
    __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi,"             \
                          "avx512vbmi2")))

static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

static inline bool has_avx512(void) {
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512vbmi2");
}

#else

static inline bool has_avx512(void) {
    return false;
}

static inline bool has_avx2(void) {
    return false;
}

#endif

static inline bool is_switched_on(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

// Why AVX2 cannot be used here, or NULL if it can.
static inline const char *avx2_objection(void) {
    if (is_switched_on("TILTLAB_NO_AVX2"))
        return N_("TILTLAB_NO_AVX2 is set");
    return has_avx2() ? NULL : N_("this processor has no AVX2");
}

// The same for AVX-512, whose code uses AVX2 as well.
static inline const char *avx512_objection(void) {
    if (is_switched_on("TILTLAB_NO_AVX512"))
        return N_("TILTLAB_NO_AVX512 is set");
    return has_avx512() ? avx2_objection() : N_("this processor has no AVX-512 with VBMI2");
}

enum { CACHE_LINE = 64 };

// The scratch memory from its first whole cache line on. The solver asks for CACHE_LINE bytes more.
static inline void *aligned_scratch(const tl_call *call) {
    return (char *)call->scratch + -(uintptr_t)call->scratch % CACHE_LINE;
}

#endif
