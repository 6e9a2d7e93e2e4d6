// Tilts sixteen states of one board at once, with the board held in four registers.
//
// A vector holds eight states to tilt left and right in its low half, and eight to tilt up and down
// in its high half. A state is a byte for each marble, and 0 is no state:
//
//     | on the board: 1 | 0 | blue's cell: 6 | on the board: 1 | 0 | red's cell: 6 |
#ifndef SOLVER_MARBLE_SIMD_TILT_H
#define SOLVER_MARBLE_SIMD_TILT_H

#include "solver/marble/simd_parts.h"

enum { ON_THE_BOARD = 0x80 };

// A byte for each cell and axis says where a lone marble stops: the low four bits going backward
// (left or up), the high four going forward. An even code is twice the stop's distance from the
// edge that the marble rolls to, and an odd code is the hole.
//
// A shuffle looks up only 16 cells, and gives 0 for a negative index. So each quarter is kept as
// its difference from the one before, and a cell's byte is the XOR of its quarter and those before.
typedef struct {
    __m256i quarters[4];
} stop_table;

typedef struct {
    __m256i backward, forward;
} vector_pair;

AVX2 static inline __m256i by_axis(int horizontal, int vertical) {
    return _mm256_set_m128i(_mm_set1_epi8((char)vertical), _mm_set1_epi8((char)horizontal));
}

AVX2 static inline __m256i swap_axes(__m256i states) {
    return _mm256_permute4x64_epi64(states, _MM_SHUFFLE(1, 0, 3, 2));
}

// Each obstacle proposes a code to the cells behind it. The nearest proposal is the greatest, so a
// slide is a running maximum. `places` has each cell's place along the axis.
//
//     row          .  .  #  .  .  O  .  .       rolling left
//     proposal     0  0  6  0  0 11  0  0
//     maximum      0  0  6  6  6 11 11 11
AVX2 static inline vector_pair propose_stops(__m256i cells, __m256i places) {
    // Bit 0 is set in '#' and 'O', and clear in '.'.
    __m256i obstacles = _mm256_cmpeq_epi8(cells & _mm256_set1_epi8(1), _mm256_set1_epi8(1));
    __m256i holes = _mm256_cmpeq_epi8(cells, _mm256_set1_epi8('O'));
    __m256i after = _mm256_add_epi8(_mm256_slli_epi16(places, 1), _mm256_set1_epi8(2));
    __m256i before = _mm256_sub_epi8(_mm256_setzero_si256(), _mm256_slli_epi16(places, 5));
    return (vector_pair){_mm256_add_epi8(obstacles & after, holes),
                         _mm256_add_epi8(obstacles & before, holes & _mm256_set1_epi8(-16))};
}

AVX2 static inline __m256i horizontal_stops(__m256i cells) {
    vector_pair codes = propose_stops(cells, _mm256_set1_epi64x(0x0706050403020100));
    for (int bits = 8; bits < 64; bits *= 2) {
        codes.backward = _mm256_max_epu8(codes.backward, _mm256_slli_epi64(codes.backward, bits));
        codes.forward = _mm256_max_epu8(codes.forward, _mm256_srli_epi64(codes.forward, bits));
    }
    return codes.backward | codes.forward;
}

AVX2 static inline vector_pair stops_within_four_rows(__m256i cells, long long first_row) {
    const long long row = 0x0101010101010101;
    vector_pair codes =
        propose_stops(cells, _mm256_setr_epi64x(0, row, 2 * row, 3 * row) + first_row * row);
    __m256i up = _mm256_max_epu8(codes.backward, _mm256_bslli_epi128(codes.backward, 8));
    __m256i down = _mm256_max_epu8(codes.forward, _mm256_bsrli_epi128(codes.forward, 8));
    return (vector_pair){
        _mm256_max_epu8(up, _mm256_permute4x64_epi64(up, _MM_SHUFFLE(1, 1, 1, 0))),
        _mm256_max_epu8(down, _mm256_permute4x64_epi64(down, _MM_SHUFFLE(3, 2, 2, 2)))};
}

AVX2 static inline byte_board vertical_stops(byte_board cells) {
    vector_pair top = stops_within_four_rows(cells.top, 0);
    vector_pair bottom = stops_within_four_rows(cells.bottom, 4);
    __m256i above = _mm256_permute4x64_epi64(top.backward, 0xFF);
    __m256i below = _mm256_permute4x64_epi64(bottom.forward, 0x00);
    return (byte_board){top.backward | _mm256_max_epu8(top.forward, below),
                        _mm256_max_epu8(bottom.backward, above) | bottom.forward};
}

AVX2 static inline stop_table stops_of(byte_board cells) {
    byte_board across = {horizontal_stops(cells.top), horizontal_stops(cells.bottom)};
    byte_board down = vertical_stops(cells);
    __m256i first = _mm256_permute2x128_si256(across.top, down.top, 0x20);
    __m256i second = _mm256_permute2x128_si256(across.top, down.top, 0x31);
    __m256i third = _mm256_permute2x128_si256(across.bottom, down.bottom, 0x20);
    __m256i fourth = _mm256_permute2x128_si256(across.bottom, down.bottom, 0x31);
    return (stop_table){{first, first ^ second, second ^ third, third ^ fourth}};
}

AVX2 static inline __m256i look_up_stops(const stop_table *table, __m256i states) {
    __m256i codes = _mm256_setzero_si256();
    for (int i = 0; i < 4; i++) {
        __m256i cells = _mm256_sub_epi8(states, _mm256_set1_epi8((char)(ON_THE_BOARD + 16 * i)));
        codes ^= _mm256_shuffle_epi8(table->quarters[i], cells);
    }
    return codes;
}

AVX2 static inline __m256i other_marble(__m256i states) {
    return _mm256_shuffle_epi8(states, _mm256_setr_epi64x(0x0607040502030001, 0x0E0F0C0D0A0B0809,
                                                          0x0607040502030001, 0x0E0F0C0D0A0B0809));
}

// The states after a tilt each way, given their codes. A marble that is off the board stays off,
// since sums saturate.
AVX2 static inline vector_pair tilt_both_ways(__m256i states, __m256i codes) {
    // By code, how far the stop lies before the end of its line. The hole takes all.
    const __m256i backward_gaps =
        _mm256_setr_epi8(7, -1, 6, -1, 5, -1, 4, -1, 3, -1, 2, -1, 1, -1, 0, -1, //
                         56, -1, 48, -1, 40, -1, 32, -1, 24, -1, 16, -1, 8, -1, 0, -1);
    const __m256i forward_gaps =
        _mm256_setr_epi8(0, -1, 1, -1, 2, -1, 3, -1, 4, -1, 5, -1, 6, -1, 7, -1, //
                         0, -1, 8, -1, 16, -1, 24, -1, 32, -1, 40, -1, 48, -1, 56, -1);
    const __m256i low_bits = _mm256_set1_epi8(15);
    __m256i ends = states | by_axis(7, 56);
    __m256i backward = _mm256_subs_epu8(ends, _mm256_shuffle_epi8(backward_gaps, codes & low_bits));
    __m256i forward = _mm256_subs_epu8(
        ends, _mm256_shuffle_epi8(forward_gaps, _mm256_srli_epi16(codes, 4) & low_bits));
    // Marbles that meet going one way meet going the other, and the one behind stops short.
    __m256i short_by = _mm256_cmpeq_epi8(backward, other_marble(backward)) & by_axis(1, 8);
    __m256i further = _mm256_cmpgt_epi8(states, other_marble(states));
    return (vector_pair){_mm256_adds_epi8(backward, short_by & further),
                         _mm256_subs_epu8(forward, _mm256_andnot_si256(further, short_by))};
}

#endif
