// The operations of simd_vector.h in AVX2. Only that file includes this one.
#ifndef SOLVER_MARBLE_SIMD_AVX2_H
#define SOLVER_MARBLE_SIMD_AVX2_H

#include <string.h>

INLINED lane_set equal(vector first, vector second) {
    return (lane_set)(first == second);
}

INLINED lane_set greater(vector first, vector second) {
    return (lane_set)_mm256_cmpgt_epi8((__m256i)first, (__m256i)second);
}

INLINED lane_set disjoint(vector first, vector second) {
    return equal(first & second, splat(0));
}

INLINED vector where(lane_set lanes, vector bytes) {
    return lanes & bytes;
}

// Only the top bit of a lane counts.
INLINED vector choose(lane_set lanes, vector inside, vector outside) {
    return (vector)_mm256_blendv_epi8((__m256i)outside, (__m256i)inside, (__m256i)lanes);
}

INLINED uint64_t lane_bits(lane_set lanes) {
    return (uint32_t)_mm256_movemask_epi8((__m256i)lanes);
}

INLINED vector look_up(vector table, vector indexes) {
    return (vector)_mm256_shuffle_epi8((__m256i)table, (__m256i)indexes);
}

INLINED vector_pair interleave(vector even, vector odd) {
    return (vector_pair){(vector)_mm256_unpacklo_epi8((__m256i)even, (__m256i)odd),
                         (vector)_mm256_unpackhi_epi8((__m256i)even, (__m256i)odd)};
}

INLINED vector swap_axes(vector bytes) {
    return (vector)_mm256_permute4x64_epi64((__m256i)bytes, _MM_SHUFFLE(1, 0, 3, 2));
}

INLINED vector choose_by_bit(vector numbers, int bit, vector if_clear, vector if_set) {
    return choose(shift_up(numbers, 7 - bit), if_set, if_clear);
}

INLINED vector one_of_two_lines(const vector *two, vector boards, vector lines) {
    return choose_by_bit(lines, 0, look_up(two[0], boards), look_up(two[1], boards));
}

INLINED vector one_of_four_lines(const vector *four, vector boards, vector lines) {
    return choose_by_bit(lines, 1, one_of_two_lines(four, boards, lines),
                         one_of_two_lines(four + 2, boards, lines));
}

INLINED vector look_up_line(const cell_sets *sets, vector boards, vector lines) {
    return choose_by_bit(lines, 2, one_of_four_lines(sets->lines, boards, lines),
                         one_of_four_lines(sets->lines + 4, boards, lines));
}

// Each half of the line names a stop, and the nearer one holds. A shuffle ignores bits 4 to 6 of
// an index, and place 7 is behind no marble.
INLINED vector stop_backward(vector behind) {
    vector low = look_up(EACH_PART(0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4), behind);
    vector high = look_up(EACH_PART(0, 5, 6, 6, 7, 7, 7, 7, 0, 0, 0, 0, 0, 0, 0, 0),
                          shift_down(behind, 4) & 15);
    return (vector)_mm256_max_epu8((__m256i)low, (__m256i)high);
}

INLINED vector stop_forward(vector ahead) {
    vector low = look_up(EACH_PART(7, 7, 0, 0, 1, 1, 0, 0, 2, 2, 0, 0, 1, 1, 0, 0), ahead & 15);
    vector high = look_up(EACH_PART(7, 3, 4, 3, 5, 3, 4, 3, 6, 3, 4, 3, 5, 3, 4, 3),
                          shift_down(ahead, 4) & 15);
    return (vector)_mm256_min_epu8((__m256i)low, (__m256i)high);
}

INLINED __m256i spread_row(const tl_board *board, int row) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)&board->cells[row + 1][1]));
}

INLINED void read_obstacles(const tl_board *board, uint64_t *obstacles) {
    for (int row = 0; row < LINES; row += 4) {
        __m256i upper =
            _mm256_blend_epi32(spread_row(board, row), spread_row(board, row + 1), 0x0C);
        __m256i lower =
            _mm256_blend_epi32(spread_row(board, row + 2), spread_row(board, row + 3), 0xC0);
        // Bit 0 is set in '#' and 'O', and clear in '.'.
        int bits =
            _mm256_movemask_epi8(_mm256_slli_epi16(_mm256_blend_epi32(upper, lower, 0xF0), 7));
        memcpy((char *)obstacles + row, &bits, sizeof bits);
    }
}

INLINED vector_pair load_words(const uint16_t *const from[PARTS]) {
    const vector low_bytes_first = EACH_PART(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15);
    __m256i eights[2];
    for (int i = 0; i < 2; i++) {
        __m256i words =
            _mm256_loadu2_m128i((const __m128i *)from[1] + i, (const __m128i *)from[0] + i);
        eights[i] = _mm256_shuffle_epi8(words, (__m256i)low_bytes_first);
    }
    return (vector_pair){(vector)_mm256_unpacklo_epi64(eights[0], eights[1]),
                         (vector)_mm256_unpackhi_epi64(eights[0], eights[1])};
}

// For each mask of eight words, the shuffle that packs those together and clears the rest.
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

INLINED uint16_t *append_eight(uint16_t *end, __m128i words, uint8_t picked) {
    __m128i order = _mm_load_si128((const __m128i *)PACKINGS[picked]);
    _mm_storeu_si128((__m128i *)end, _mm_shuffle_epi8(words, order));
    return end + __builtin_popcount(picked);
}

INLINED void append_words(uint16_t *ends[PARTS], vector_pair words, uint64_t picked) {
    vector_pair eights = interleave(words.low, words.high);
    __m256i first = (__m256i)eights.low, second = (__m256i)eights.high;
    ends[0] = append_eight(ends[0], _mm256_castsi256_si128(first), (uint8_t)picked);
    ends[0] = append_eight(ends[0], _mm256_castsi256_si128(second), (uint8_t)(picked >> 8));
    ends[1] = append_eight(ends[1], _mm256_extracti128_si256(first, 1), (uint8_t)(picked >> 16));
    ends[1] = append_eight(ends[1], _mm256_extracti128_si256(second, 1), (uint8_t)(picked >> 24));
}

#endif
