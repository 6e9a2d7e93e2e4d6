// Rules out boards that red cannot win in ten tilts wherever blue is, 32 boards at a time.
//
// After a tilt red lies against a wall, or against blue, which then lies against the wall. So a
// flood from red that may stop in either place covers every cell that red can reach.
//
// A set of cells is eight vectors, one for each row, with a byte for each board and a bit for each
// column.
#ifndef SOLVER_MARBLE_SIMD_SIEVE_H
#define SOLVER_MARBLE_SIMD_SIEVE_H

#include "solver/marble/simd_parts.h"

typedef struct {
    __m256i rows[8];
} cell_sets;

// As in packed.h, a word for each board.
typedef struct {
    uint64_t open[BATCH], red[BATCH], hole[BATCH];
} packed_batch;

// Interleaving turns the bits of a byte's address by one place. Four turns bring its row to the
// top.
AVX2 static inline cell_sets sets_by_row(const uint64_t words[BATCH]) {
    cell_sets sets;
    for (int i = 0; i < 8; i++)
        sets.rows[i] = _mm256_loadu2_m128i((const __m128i *)(words + 16 + 2 * i),
                                           (const __m128i *)(words + 2 * i));
    for (int turn = 0; turn < 4; turn++) {
        cell_sets before = sets;
        for (int i = 0; i < 4; i++) {
            sets.rows[2 * i] = _mm256_unpacklo_epi8(before.rows[i], before.rows[i + 4]);
            sets.rows[2 * i + 1] = _mm256_unpackhi_epi8(before.rows[i], before.rows[i + 4]);
        }
    }
    return sets;
}

typedef struct {
    cell_sets open;
    cell_sets runs[3];               // The leftmost of 2, 3 and 5 open cells side by side.
    cell_sets left, right, up, down; // Where red may stop.
} sieve_terrain;

AVX2 static inline __m256i row_or_wall(const cell_sets *open, int row) {
    return row >= 0 && row < 8 ? open->rows[row] : _mm256_setzero_si256();
}

AVX2 static inline void survey(sieve_terrain *terrain, const cell_sets *holes) {
    const cell_sets *open = &terrain->open;
    for (int row = 0; row < 8; row++) {
        __m256i two =
            open->rows[row] & _mm256_srli_epi16(open->rows[row], 1) & _mm256_set1_epi8(127);
        __m256i three = two & _mm256_srli_epi16(two, 1), hole = holes->rows[row];
        terrain->runs[0].rows[row] = two;
        terrain->runs[1].rows[row] = three;
        terrain->runs[2].rows[row] = three & _mm256_srli_epi16(three, 2);
        terrain->left.rows[row] = hole | ~_mm256_slli_epi16(three, 2);
        terrain->right.rows[row] = hole | ~three;
        terrain->up.rows[row] = hole | ~(row_or_wall(open, row - 1) & row_or_wall(open, row - 2));
        terrain->down.rows[row] = hole | ~(row_or_wall(open, row + 1) & row_or_wall(open, row + 2));
    }
}

AVX2 static inline void flood_horizontally(const sieve_terrain *terrain, cell_sets *reached) {
    for (int row = 0; row < 8; row++) {
        __m256i from = reached->rows[row], leftward = from, open = terrain->open.rows[row];
        for (int i = 0; i < 3; i++)
            leftward |= _mm256_srli_epi16(leftward, 1 << i) & terrain->runs[i].rows[row];
        // The carry of a sum clears the open cells as far as the next wall.
        __m256i rightward = _mm256_andnot_si256(_mm256_add_epi8(open, from), open);
        reached->rows[row] |=
            (leftward & terrain->left.rows[row]) | (rightward & terrain->right.rows[row]);
    }
}

AVX2 static inline void flood_vertically(const sieve_terrain *terrain, cell_sets *reached) {
    const cell_sets from = *reached;
    __m256i downward = from.rows[0], upward = from.rows[7];
    for (int low = 1, high = 6; low < 8; low++, high--) {
        downward = (downward & terrain->open.rows[low]) | from.rows[low];
        upward = (upward & terrain->open.rows[high]) | from.rows[high];
        reached->rows[low] |= downward & terrain->down.rows[low];
        reached->rows[high] |= upward & terrain->up.rows[high];
    }
}

// The set of boards that are not ruled out.
AVX2 static inline uint32_t hopeful_boards(const packed_batch *batch) {
    sieve_terrain terrain;
    terrain.open = sets_by_row(batch->open);
    cell_sets holes = sets_by_row(batch->hole), reached = sets_by_row(batch->red);
    survey(&terrain, &holes);
    // One flood more than there are tilts, since the first tilt may be on either axis.
    flood_horizontally(&terrain, &reached);
    for (int tilts = 0; tilts < TL_MARBLE_CAP; tilts += 2) {
        flood_vertically(&terrain, &reached);
        flood_horizontally(&terrain, &reached);
    }
    __m256i found = _mm256_setzero_si256();
    for (int row = 0; row < 8; row++)
        found |= reached.rows[row] & holes.rows[row];
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(found, _mm256_setzero_si256()));
}

#endif
