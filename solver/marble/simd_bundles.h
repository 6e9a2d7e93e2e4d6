// Lists of bundles. A bundle is one vector of simd_tilt.h, so its states are all of one board.
#ifndef SOLVER_MARBLE_SIMD_BUNDLES_H
#define SOLVER_MARBLE_SIMD_BUNDLES_H

#include "solver/marble/simd_parts.h"

enum {
    HALF = 8,          // The states in half a bundle.
    OPENING_TILTS = 3, // So many fill one bundle. Each later tilt at most doubles the bundles,
    MOST_BUNDLES = BATCH << (TL_MARBLE_CAP - 2 - OPENING_TILTS), // and the last two keep none.
    SPARE_BUNDLES = 2, // Whole vectors are read and written past the end of a list.
};

enum { HORIZONTAL, VERTICAL };

// The halves of bundle i start at HALF * i, one on each axis.
typedef struct {
    uint16_t axes[2][HALF * (MOST_BUNDLES + SPARE_BUNDLES)];
} bundle_list;

AVX2 static inline __m256i load_bundle(const bundle_list *list, size_t i) {
    return _mm256_loadu2_m128i((const __m128i *)&list->axes[VERTICAL][HALF * i],
                               (const __m128i *)&list->axes[HORIZONTAL][HALF * i]);
}

AVX2 static inline void store_bundle(bundle_list *list, size_t i, __m256i values) {
    _mm256_storeu2_m128i((__m128i *)&list->axes[VERTICAL][HALF * i],
                         (__m128i *)&list->axes[HORIZONTAL][HALF * i], values);
}

AVX2 static inline void clear_two_bundles(bundle_list *list, size_t place) {
    _mm256_storeu_si256((__m256i *)&list->axes[HORIZONTAL][place], _mm256_setzero_si256());
    _mm256_storeu_si256((__m256i *)&list->axes[VERTICAL][place], _mm256_setzero_si256());
}

// For each mask of eight states, the shuffle that packs those together and clears the rest.
#define PLACE(mask, lane) __builtin_popcount((mask) & ((1U << (lane)) - 1))
#define SOURCE(mask, lane, half)                                                                   \
    ((((mask) >> (lane)) & (PLACE(mask, lane) / 4 == (half))) * (0x8180ULL + 0x202ULL * (lane))    \
     << PLACE(mask, lane) % 4 * 16)
#define SOURCES(m, h)                                                                              \
    (0x8080808080808080 ^ SOURCE(m, 0, h) ^ SOURCE(m, 1, h) ^ SOURCE(m, 2, h) ^ SOURCE(m, 3, h) ^  \
     SOURCE(m, 4, h) ^ SOURCE(m, 5, h) ^ SOURCE(m, 6, h) ^ SOURCE(m, 7, h))
#define PACKINGS_1(m)                                                                              \
    { SOURCES(m, 0), SOURCES(m, 1) }
#define PACKINGS_4(m) PACKINGS_1(m), PACKINGS_1((m) + 1), PACKINGS_1((m) + 2), PACKINGS_1((m) + 3)
#define PACKINGS_16(m) PACKINGS_4(m), PACKINGS_4((m) + 4), PACKINGS_4((m) + 8), PACKINGS_4((m) + 12)
#define PACKINGS_64(m)                                                                             \
    PACKINGS_16(m), PACKINGS_16((m) + 16), PACKINGS_16((m) + 32), PACKINGS_16((m) + 48)
static const _Alignas(16) uint64_t PACKINGS[256][2] = {PACKINGS_64(0U), PACKINGS_64(64U),
                                                       PACKINGS_64(128U), PACKINGS_64(192U)};

// Stores the values that `mask` picks from the half of a bundle that was tilted along `axis`.
// They go on the other axis, since that is the one to tilt next. Returns the place after them.
AVX2 static inline size_t store_picked(bundle_list *list, size_t place, const __m256i *bundle,
                                       int axis, unsigned mask) {
    __m128i order = _mm_load_si128((const __m128i *)PACKINGS[mask]);
    _mm_storeu_si128((__m128i *)&list->axes[!axis][place],
                     _mm_shuffle_epi8(((const __m128i *)bundle)[axis], order));
    return place + (size_t)__builtin_popcount(mask);
}

#endif
