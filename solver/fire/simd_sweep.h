// Small maps, on which finding the frontier costs more than sweeping everything each second. A
// vector holds whole rows: two of 128 bits or four of 64, as the case has them, or eight of 32.
#ifndef SOLVER_FIRE_SIMD_SWEEP_H
#define SOLVER_FIRE_SIMD_SWEEP_H

#include "solver/avx2.h"
#include "solver/fire/parts.h"

#ifdef __x86_64__

enum { MOST_BANDS = 16, BAND_WORDS = 4 };

static inline bool suits_sweeps(const tl_fire_map *map) {
    return map->stride <= 2 && map->rows * map->stride <= MOST_BANDS * BAND_WORDS;
}

// The rows that one vector holds.
typedef struct {
    __m256i free, border, fire, runner;
} band;

AVX2 static inline band empty_band(void) {
    const __m256i none = _mm256_setzero_si256();
    return (band){none, none, none, none};
}

// Returns the number of bands. An empty one follows them.
AVX2 static inline int load_bands(band *bands, const tl_fire_case *input, const tl_fire_map *map) {
    const long long *walls = (const long long *)tl_fire_walls(input, map, 0);
    const long long *flames = (const long long *)tl_fire_flames(input, map, 0);
    int words = map->rows * map->stride, count = (words + BAND_WORDS - 1) / BAND_WORDS;
    int start = map->start_row * map->stride * 64 + map->start_column;
    // A shift by less than 0 or more than 63 leaves nothing, so a bit lands only in its own word.
    const __m256i one = _mm256_set1_epi64x(1);
    __m256i first_column = _mm256_setr_epi64x(0, 64, 0, 64) & (map->stride == 2 ? -1 : 0);
    __m256i last_bit = _mm256_sllv_epi64(one, map->columns - 1 - first_column);
    __m256i in_row = last_bit | (last_bit - 1),
            sides = _mm256_srlv_epi64(one, first_column) | last_bit;
    __m256i word = _mm256_setr_epi64x(0, 1, 2, 3);
    for (int i = 0; i < count; i++, word += BAND_WORDS) {
        __m256i in_map = word < words;
        __m256i wall = _mm256_maskload_epi64(walls + BAND_WORDS * i, in_map);
        __m256i fire = _mm256_maskload_epi64(flames + BAND_WORDS * i, in_map);
        __m256i runner = _mm256_sllv_epi64(one, start - (word << 6));
        bands[i] = (band){.free = in_map & in_row & ~(wall | fire | runner),
                          .border = sides | (word < map->stride) | (word >= words - map->stride),
                          .fire = fire,
                          .runner = runner};
    }
    bands[count] = empty_band();
    return count;
}

AVX2 static inline __m256i low_halves(__m256i first, __m256i second) {
    const __m256i even = _mm256_setr_epi32(0, 2, 4, 6, 0, 2, 4, 6);
    return _mm256_blend_epi32(_mm256_permutevar8x32_epi32(first, even),
                              _mm256_permutevar8x32_epi32(second, even), 0xF0);
}

// Joins the bands in pairs, by cutting rows of 64 bits to 32. Returns their new number.
AVX2 static inline int narrow_bands(band *bands, int count) {
    int joined = 0;
    for (const band *pair = bands; pair < bands + count; pair += 2)
        bands[joined++] = (band){
            low_halves(pair[0].free, pair[1].free), low_halves(pair[0].border, pair[1].border),
            low_halves(pair[0].fire, pair[1].fire), low_halves(pair[0].runner, pair[1].runner)};
    bands[joined] = empty_band();
    return joined;
}

// The neighbours in a band of its own cells and of those in the bands around it. Bytes shift only
// within half a vector, so the rows above and below come by way of a move of half. For rows of 64:
//
//     before   a b c d      half back   c d e f      above   d e f g
//     own      e f g h
//     after    i j k l      half on     g h i j      below   f g h i
AVX2 static inline __m256i neighbours_in_band(__m256i before, __m256i own, __m256i after,
                                              int row_bits) {
    __m256i half_back = _mm256_permute2x128_si256(before, own, 0x21);
    __m256i half_on = _mm256_permute2x128_si256(own, after, 0x21);
    if (row_bits == 32)
        return _mm256_add_epi32(own, own) | _mm256_srli_epi32(own, 1) |
               _mm256_alignr_epi8(own, half_back, 12) | _mm256_alignr_epi8(half_on, own, 4);
    __m256i in_word = _mm256_add_epi64(own, own) | _mm256_srli_epi64(own, 1);
    if (row_bits == 64)
        return in_word | _mm256_alignr_epi8(own, half_back, 8) |
               _mm256_alignr_epi8(half_on, own, 8);
    return in_word | half_back | half_on | _mm256_bslli_epi128(_mm256_srli_epi64(own, 63), 8) |
           _mm256_bsrli_epi128(_mm256_slli_epi64(own, 63), 8);
}

// For a runner who does not start on the border.
AVX2 static inline int search_by_sweeps(const tl_fire_case *input, const tl_fire_map *map) {
    band bands[MOST_BANDS + 1];
    int count = load_bands(bands, input, map),
        row_bits = map->columns <= 32 ? 32 : 64 * map->stride;
    if (row_bits == 32)
        count = narrow_bands(bands, count);
    for (int steps = 1;; steps++) {
        __m256i anywhere = _mm256_setzero_si256(), on_border = anywhere;
        band before = empty_band();
        for (int i = 0; i < count; i++) {
            band own = bands[i];
            __m256i fire =
                neighbours_in_band(before.fire, own.fire, bands[i + 1].fire, row_bits) & own.free;
            __m256i runner =
                neighbours_in_band(before.runner, own.runner, bands[i + 1].runner, row_bits) &
                (own.free ^ fire);
            bands[i].free = own.free ^ fire ^ runner;
            bands[i].fire = fire;
            bands[i].runner = runner;
            anywhere |= runner;
            on_border |= runner & own.border;
            before = own;
        }
        if (!_mm256_testz_si256(on_border, on_border))
            return steps + 1;
        if (_mm256_testz_si256(anywhere, anywhere))
            return TL_NO_WAY;
    }
}

#endif

#endif
