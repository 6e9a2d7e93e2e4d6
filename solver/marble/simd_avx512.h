// The operations of simd_vector.h in AVX-512. Only that file includes this one.
//
// VBMI permutes the bytes of two vectors at once, which makes a table of 128 entries.
#ifndef SOLVER_MARBLE_SIMD_AVX512_H
#define SOLVER_MARBLE_SIMD_AVX512_H

// A vector whose lanes hold a macro's values from `n` on.
#define LIST_4(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define LIST_16(f, n) LIST_4(f, n), LIST_4(f, (n) + 4), LIST_4(f, (n) + 8), LIST_4(f, (n) + 12)
#define TABLE(f, n)                                                                                \
    ((vector){LIST_16(f, n), LIST_16(f, (n) + 16), LIST_16(f, (n) + 32), LIST_16(f, (n) + 48)})

INLINED lane_set equal(vector first, vector second) {
    return _mm512_cmpeq_epi8_mask((__m512i)first, (__m512i)second);
}

INLINED lane_set greater(vector first, vector second) {
    return _mm512_cmpgt_epi8_mask((__m512i)first, (__m512i)second);
}

INLINED lane_set disjoint(vector first, vector second) {
    return _mm512_testn_epi8_mask((__m512i)first, (__m512i)second);
}

INLINED vector where(lane_set lanes, vector bytes) {
    return (vector)_mm512_maskz_mov_epi8(lanes, (__m512i)bytes);
}

INLINED vector choose(lane_set lanes, vector inside, vector outside) {
    return (vector)_mm512_mask_blend_epi8(lanes, (__m512i)outside, (__m512i)inside);
}

INLINED uint64_t lane_bits(lane_set lanes) {
    return lanes;
}

INLINED vector look_up(vector table, vector indexes) {
    return (vector)_mm512_shuffle_epi8((__m512i)table, (__m512i)indexes);
}

INLINED vector_pair interleave(vector even, vector odd) {
    return (vector_pair){(vector)_mm512_unpacklo_epi8((__m512i)even, (__m512i)odd),
                         (vector)_mm512_unpackhi_epi8((__m512i)even, (__m512i)odd)};
}

INLINED vector swap_axes(vector bytes) {
    return (vector)_mm512_permutex_epi64((__m512i)bytes, _MM_SHUFFLE(1, 0, 3, 2));
}

// The top bit of an index is ignored.
INLINED vector look_up_128(vector first, vector second, vector indexes) {
    return (vector)_mm512_permutex2var_epi8((__m512i)first, (__m512i)indexes, (__m512i)second);
}

INLINED vector choose_by_bit(vector numbers, int bit, vector if_clear, vector if_set) {
    return choose(disjoint(numbers, splat(1U << bit)), if_clear, if_set);
}

#define START_OF_PART(lane) ((lane) / PART * PART)

INLINED vector look_up_line(const cell_sets *sets, vector boards, vector lines) {
    vector indexes = (shift_up(lines, 6) & 64) | boards | TABLE(START_OF_PART, 0), pairs[LINES / 2];
    for (size_t i = 0; i < LINES / 2; i++)
        pairs[i] = look_up_128(sets->lines[2 * i], sets->lines[2 * i + 1], indexes);
    return choose_by_bit(lines, 2, choose_by_bit(lines, 1, pairs[0], pairs[1]),
                         choose_by_bit(lines, 1, pairs[2], pairs[3]));
}

// A marble has at most seven places on one side, so a whole slide is one entry of a table.
#define AFTER_HIGHEST(bits) (31 - __builtin_clz(2 * (bits) + 1))
#define LOWEST(bits) __builtin_ctz((bits) | 128)

INLINED vector stop_backward(vector behind) {
    return look_up_128(TABLE(AFTER_HIGHEST, 0), TABLE(AFTER_HIGHEST, 64), behind);
}

INLINED vector stop_forward(vector ahead) {
    return look_up_128(TABLE(LOWEST, 0), TABLE(LOWEST, 64), shift_down(ahead, 1));
}

// Two vectors hold the 100 cells: the first 64, and the last 64.
enum { OVERLAP = 2 * VECTOR_BYTES - TL_BOARD_SIDE * TL_BOARD_SIDE };
#define OUTER_CELL(cell) (((cell) / 8 + 1) * TL_BOARD_SIDE + (cell) % 8 + 1)
#define LOADED_CELL(cell) (OUTER_CELL(cell) + OUTER_CELL(cell) / VECTOR_BYTES * OVERLAP)

INLINED void read_obstacles(const tl_board *board, uint64_t *obstacles) {
    const char *cells = (const char *)board->cells;
    vector inside = look_up_128((vector)_mm512_loadu_si512(cells),
                                (vector)_mm512_loadu_si512(cells + VECTOR_BYTES - OVERLAP),
                                TABLE(LOADED_CELL, 0));
    // Bit 0 is set in '#' and 'O', and clear in '.'.
    *obstacles = _mm512_test_epi8_mask((__m512i)inside, (__m512i)splat(1));
}

INLINED vector load_two_parts(const uint16_t *const from[2]) {
    return (vector)_mm512_inserti64x4(
        _mm512_castsi256_si512(_mm256_loadu_si256((const __m256i *)from[0])),
        _mm256_loadu_si256((const __m256i *)from[1]), 1);
}

#define LOW_BYTE(word) (2 * (word))
#define HIGH_BYTE(word) (2 * (word) + 1)

INLINED vector_pair load_words(const uint16_t *const from[PARTS]) {
    vector first = load_two_parts(from), second = load_two_parts(from + 2);
    return (vector_pair){look_up_128(first, second, TABLE(LOW_BYTE, 0)),
                         look_up_128(first, second, TABLE(HIGH_BYTE, 0))};
}

INLINED uint16_t *append_part(uint16_t *end, __m256i words, uint16_t picked) {
    _mm256_storeu_si256((__m256i *)end, _mm256_maskz_compress_epi16(picked, words));
    return end + __builtin_popcount(picked);
}

INLINED void append_two_parts(uint16_t *ends[2], vector words, uint64_t picked) {
    ends[0] = append_part(ends[0], _mm512_castsi512_si256((__m512i)words), (uint16_t)picked);
    ends[1] = append_part(ends[1], _mm512_extracti64x4_epi64((__m512i)words, 1),
                          (uint16_t)(picked >> PART));
}

#define SOURCE_OF_BYTE(byte) ((byte) / 2 + (byte) % 2 * VECTOR_BYTES)

INLINED void append_words(uint16_t *ends[PARTS], vector_pair words, uint64_t picked) {
    append_two_parts(ends, look_up_128(words.low, words.high, TABLE(SOURCE_OF_BYTE, 0)), picked);
    append_two_parts(ends + 2, look_up_128(words.low, words.high, TABLE(SOURCE_OF_BYTE, 64)),
                     picked >> 2 * PART);
}

#endif
