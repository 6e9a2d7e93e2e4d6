// Routes of up to ten tilts, a word each.
//
// A route is a bit for starting vertically, then a bit for each tilt that is 1 for forward:
//
//     0 1 1 0 0 0 0 0 0 0 0   with three tilts is   R D L
//
// So the least of one length is the first in the order L, R, U, D, which `bitset` finds too.
#ifndef SOLVER_MARBLE_SIMD_ROUTES_H
#define SOLVER_MARBLE_SIMD_ROUTES_H

#include "solver/marble/parts.h"
#include "solver/marble/simd_vector.h"

// The bit of a tilt, counted from 1. That of the axis comes before them.
INLINED unsigned route_bit(int tilt) {
    return 1U << (TL_MARBLE_CAP - tilt);
}

INLINED vector_pair with_route_bit(vector_pair routes, int tilt) {
    return (vector_pair){routes.low | splat(route_bit(tilt)),
                         routes.high | splat(route_bit(tilt) >> 8)};
}

// Writes the first `tilts` letters, and NULs up to 16 bytes.
INLINED void spell_route(unsigned route, int tilts, char *letters) {
    // The bit of the axis goes to bit 16, so that the tilts fill two bytes from the top.
    route <<= 16 - TL_MARBLE_CAP;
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
