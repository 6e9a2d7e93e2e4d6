// Routes of up to ten tilts, sixteen to a vector.
//
// A route is a 1, then a bit for starting vertically, then a bit for each tilt that is 1 for
// forward:
//
//     1 0 1 1 0   is   R D L
//
// So the least is the first of the shortest in the order L, R, U, D, which `bitset` finds too.
#ifndef SOLVER_MARBLE_SIMD_ROUTES_H
#define SOLVER_MARBLE_SIMD_ROUTES_H

#include "solver/marble/simd_tilt.h"

AVX2 static inline __m256i no_routes(void) {
    return _mm256_set1_epi16(-1);
}

AVX2 static inline __m256i empty_routes(void) {
    return _mm256_set_m128i(_mm_set1_epi16(3), _mm_set1_epi16(2));
}

AVX2 static inline vector_pair extend_routes(__m256i routes) {
    __m256i longer = _mm256_add_epi16(routes, routes);
    return (vector_pair){longer, longer | _mm256_set1_epi16(1)};
}

// `wins` has the top bit set for each route that wins.
AVX2 static inline void offer_routes(__m256i *best, __m256i routes, __m256i wins) {
    *best = _mm256_min_epu16(*best, routes | ~_mm256_srai_epi16(wins, 15));
}

AVX2 static inline void offer_both_ways(__m256i *best, vector_pair routes, vector_pair wins) {
    offer_routes(best, routes.backward, wins.backward);
    offer_routes(best, routes.forward, wins.forward);
}

// Writes the least of the routes, which has `tilts` letters, and NULs up to 16 bytes.
AVX2 static inline void spell_route(__m256i routes, int tilts, char *letters) {
    __m128i halves =
        _mm_min_epu16(_mm256_castsi256_si128(routes), _mm256_extracti128_si256(routes, 1));
    unsigned route = (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(halves));
    // The bit of the axis goes to bit 16, so that the tilts fill two bytes from the top.
    route <<= 16 - tilts;
    const __m128i bits = _mm_set1_epi64x(0x0102040810204080);
    __m128i spread =
        _mm_shuffle_epi8(_mm_cvtsi32_si128((int)route), _mm_set_epi64x(0, 0x0101010101010101));
    __m128i forward = _mm_cmpeq_epi8(spread & bits, bits) & _mm_set1_epi8(1);
    __m128i vertical = _mm_set1_epi16((short)(route >> 16 & 1 ? 0x0002 : 0x0200));
    int directions = 0;
    memcpy(&directions, MARBLE_DIRECTIONS, sizeof directions);
    __m128i spelled = _mm_shuffle_epi8(_mm_cvtsi32_si128(directions), vertical | forward);
    __m128i places = _mm_set_epi64x(0x0F0E0D0C0B0A0908, 0x0706050403020100);
    _mm_storeu_si128((__m128i *)letters,
                     spelled & _mm_cmpgt_epi8(_mm_set1_epi8((char)tilts), places));
}

#endif
