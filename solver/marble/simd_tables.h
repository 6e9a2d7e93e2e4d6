// For simd_frontier.c: where a lone marble comes to rest from every cell, in every direction.
#ifndef SOLVER_MARBLE_SIMD_TABLES_H
#define SOLVER_MARBLE_SIMD_TABLES_H

#include "solver/marble/simd_parts.h"

// A resting place is a packed cell, or this for the hole. It stays negative when 8 is added or
// taken.
enum { IN_THE_HOLE = 0xC0 };

// Each obstacle proposes a resting place to the cells behind it, and the nearest proposal wins.
// Proposals are coded so that nearer is greater, which makes a slide a running maximum:
//
//     row          .  .  #  .  .  O  .  .       rolling left
//     proposal     0  0  6  0  0 11  0  0       a wall: twice the cell beside it;
//     maximum      0  0  6  6  6 11 11 11       the hole: twice its own cell, plus 1
//
// Rolling right or down, cells are counted from the far corner instead.
AVX2 static inline __m256i propose(__m256i cells, __m256i twice_cell, int step, __m256i edge) {
    __m256i walls = _mm256_cmpeq_epi8(cells, _mm256_set1_epi8('#'));
    __m256i holes = _mm256_cmpeq_epi8(cells, _mm256_set1_epi8('O'));
    __m256i beside = _mm256_add_epi8(twice_cell, _mm256_set1_epi8((char)(2 * step)));
    __m256i within = _mm256_or_si256(twice_cell, _mm256_set1_epi8(1));
    return _mm256_max_epu8(
        edge, _mm256_or_si256(_mm256_and_si256(walls, beside), _mm256_and_si256(holes, within)));
}

AVX2 static inline __m256i decode(__m256i code, int flip) {
    __m256i cell = _mm256_and_si256(_mm256_srli_epi16(code, 1), _mm256_set1_epi8(63));
    return _mm256_blendv_epi8(_mm256_xor_si256(cell, _mm256_set1_epi8((char)flip)),
                              _mm256_set1_epi8((char)IN_THE_HOLE), _mm256_slli_epi16(code, 7));
}

AVX2 static inline __m256i roll_left(__m256i cells, __m256i twice_cell) {
    __m256i code = propose(cells, twice_cell, 1, twice_cell & _mm256_set1_epi8(0x70));
    code = _mm256_max_epu8(code, _mm256_slli_epi64(code, 8));
    code = _mm256_max_epu8(code, _mm256_slli_epi64(code, 16));
    return decode(_mm256_max_epu8(code, _mm256_slli_epi64(code, 32)), 0);
}

AVX2 static inline __m256i roll_right(__m256i cells, __m256i twice_cell) {
    __m256i twice_far = twice_cell ^ _mm256_set1_epi8(126);
    __m256i code = propose(cells, twice_far, 1, twice_far & _mm256_set1_epi8(0x70));
    code = _mm256_max_epu8(code, _mm256_srli_epi64(code, 8));
    code = _mm256_max_epu8(code, _mm256_srli_epi64(code, 16));
    return decode(_mm256_max_epu8(code, _mm256_srli_epi64(code, 32)), 63);
}

// `above` is the running maximum of the rows before these four, in all four lanes.
AVX2 static inline __m256i code_up(__m256i cells, __m256i twice_cell, __m256i above) {
    __m256i code = propose(cells, twice_cell, 8, above);
    code = _mm256_max_epu8(code, _mm256_bslli_epi128(code, 8));
    return _mm256_max_epu8(code, _mm256_permute4x64_epi64(code, _MM_SHUFFLE(1, 1, 1, 0)));
}

AVX2 static inline __m256i code_down(__m256i cells, __m256i twice_cell, __m256i below) {
    __m256i code = propose(cells, twice_cell ^ _mm256_set1_epi8(126), 8, below);
    code = _mm256_max_epu8(code, _mm256_bsrli_epi128(code, 8));
    return _mm256_max_epu8(code, _mm256_permute4x64_epi64(code, _MM_SHUFFLE(3, 2, 2, 2)));
}

// Stores 32 cells of 16 bits: the low byte for left or up, the high byte for right or down.
AVX2 static inline void store_pairs(uint16_t *table, __m256i backward, __m256i forward) {
    __m256i even = _mm256_unpacklo_epi8(backward, forward);
    __m256i odd = _mm256_unpackhi_epi8(backward, forward);
    _mm256_storeu2_m128i((__m128i *)(table + 16), (__m128i *)table, even);
    _mm256_storeu2_m128i((__m128i *)(table + 24), (__m128i *)(table + 8), odd);
}

AVX2 static inline void fill_rest_tables(const tl_board *board, uint16_t horizontal[64],
                                         uint16_t vertical[64]) {
    const __m256i first_row = _mm256_set1_epi64x(0x0E0C0A0806040200);
    const __m256i first_four =
        first_row |
        _mm256_setr_epi64x(0, 0x1010101010101010, 0x2020202020202020, 0x3030303030303030);
    const byte_board twice = {first_four, first_four | _mm256_set1_epi8(64)};
    byte_board cells = {load_four_rows(board, 0), load_four_rows(board, 4)};
    store_pairs(horizontal, roll_left(cells.top, twice.top), roll_right(cells.top, twice.top));
    store_pairs(horizontal + 32, roll_left(cells.bottom, twice.bottom),
                roll_right(cells.bottom, twice.bottom));

    byte_board up, down;
    up.top = code_up(cells.top, twice.top, first_row);
    up.bottom = code_up(cells.bottom, twice.bottom, _mm256_permute4x64_epi64(up.top, 0xFF));
    down.bottom = code_down(cells.bottom, twice.bottom, first_row ^ _mm256_set1_epi8(14));
    down.top = code_down(cells.top, twice.top, _mm256_permute4x64_epi64(down.bottom, 0x00));
    store_pairs(vertical, decode(up.top, 0), decode(down.top, 63));
    store_pairs(vertical + 32, decode(up.bottom, 0), decode(down.bottom, 63));
}

#endif
