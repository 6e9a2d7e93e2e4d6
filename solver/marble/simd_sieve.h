// Rules out boards and states that red cannot win in the tilts that are left, wherever blue is.
//
// After a tilt red lies against a wall, or against blue, which then lies against the wall. So a
// flood backwards from the hole, with moves that may stop in either place, covers every cell from
// which red can win. It runs on 32 boards at a time.
//
// A set of cells is eight vectors, one for each row, with a byte for each board and a bit for each
// column.
#ifndef SOLVER_MARBLE_SIMD_SIEVE_H
#define SOLVER_MARBLE_SIMD_SIEVE_H

#include "solver/marble/simd_bundles.h"
#include "solver/marble/simd_tilt.h"

typedef struct {
    __m256i rows[8];
} cell_sets;

// As in packed.h, a word for each board.
typedef struct {
    uint64_t open[BATCH], red[BATCH], hole[BATCH];
} packed_batch;

// Turns the bits of each byte's address by one place.
AVX2 static inline void interleave(const cell_sets *sets, cell_sets *turned) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        turned->rows[2 * i] = _mm256_unpacklo_epi8(sets->rows[i], sets->rows[i + 4]);
        turned->rows[2 * i + 1] = _mm256_unpackhi_epi8(sets->rows[i], sets->rows[i + 4]);
    }
}

// Four turns bring a byte's row to the top of its address.
AVX2 static inline void load_by_row(const uint64_t words[BATCH], cell_sets *sets) {
    cell_sets even, odd;
    for (int i = 0; i < 8; i++)
        even.rows[i] = _mm256_loadu2_m128i((const __m128i *)(words + 16 + 2 * i),
                                           (const __m128i *)(words + 2 * i));
    interleave(&even, &odd);
    interleave(&odd, &even);
    interleave(&even, &odd);
    interleave(&odd, sets);
}

// The way back, in three more turns.
AVX2 static inline void store_by_board(const cell_sets *sets, uint64_t words[BATCH]) {
    cell_sets even, odd;
    interleave(sets, &odd);
    interleave(&odd, &even);
    interleave(&even, &odd);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        _mm256_storeu2_m128i((__m128i *)(words + 16 + 2 * i), (__m128i *)(words + 2 * i),
                             odd.rows[i]);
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

// The cells from which a tilt to the left or right may bring red into `goals`.
AVX2 static inline void flood_horizontally(const sieve_terrain *terrain, const cell_sets *goals,
                                           cell_sets *starts) {
    for (int row = 0; row < 8; row++) {
        __m256i left_goals = goals->rows[row] & terrain->left.rows[row];
        __m256i leftward = goals->rows[row] & terrain->right.rows[row];
        for (int i = 0; i < 3; i++)
            leftward |= _mm256_srli_epi16(leftward, 1 << i) & terrain->runs[i].rows[row];
        // The carry of a sum clears the open cells as far as the next wall.
        __m256i open = terrain->open.rows[row];
        __m256i rightward = _mm256_andnot_si256(_mm256_add_epi8(open, left_goals), open);
        starts->rows[row] = leftward | rightward | left_goals;
    }
}

AVX2 static inline void flood_vertically(const sieve_terrain *terrain, const cell_sets *goals,
                                         cell_sets *starts) {
    cell_sets downward;
    __m256i flood = _mm256_setzero_si256();
    for (int row = 0; row < 8; row++) {
        flood = (flood & terrain->open.rows[row]) | (goals->rows[row] & terrain->up.rows[row]);
        downward.rows[row] = flood;
    }
    flood = _mm256_setzero_si256();
    for (int row = 7; row >= 0; row--) {
        flood = (flood & terrain->open.rows[row]) | (goals->rows[row] & terrain->down.rows[row]);
        starts->rows[row] = flood | downward.rows[row];
    }
}

// By the tilts that are left and the axis of the next one, the cells from which red may win.
typedef struct {
    cell_sets starts[TL_MARBLE_CAP + 1][2];
} winning_cells;

// Returns the set of boards that are not ruled out.
AVX2 static inline uint32_t sieve_boards(const packed_batch *batch, winning_cells *found) {
    sieve_terrain terrain;
    cell_sets(*starts)[2] = found->starts, reds;
    load_by_row(batch->open, &terrain.open);
    load_by_row(batch->hole, &starts[0][HORIZONTAL]);
    load_by_row(batch->red, &reds);
    starts[0][VERTICAL] = starts[0][HORIZONTAL];
    survey(&terrain, &starts[0][HORIZONTAL]);
    for (int left = 1; left <= TL_MARBLE_CAP; left++) {
        flood_horizontally(&terrain, &starts[left - 1][VERTICAL], &starts[left][HORIZONTAL]);
        flood_vertically(&terrain, &starts[left - 1][HORIZONTAL], &starts[left][VERTICAL]);
    }
    const cell_sets *first = starts[TL_MARBLE_CAP];
    __m256i hopeful = _mm256_setzero_si256();
    for (int row = 0; row < 8; row++)
        hopeful |= reds.rows[row] & (first[HORIZONTAL].rows[row] | first[VERTICAL].rows[row]);
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(hopeful, _mm256_setzero_si256()));
}

// One level of a sieve, with a word for each board, and one to spare since two are read at a time.
typedef struct {
    uint64_t cells[2][BATCH + 1];
} chances;

AVX2 static inline void list_chances(const winning_cells *found, int tilts_left, chances *listed) {
    for (int axis = HORIZONTAL; axis <= VERTICAL; axis++)
        store_by_board(&found->starts[tilts_left][axis], listed->cells[axis]);
}

// A byte for each child, all ones if its red has a chance. Children change their axis.
AVX2 static inline __m256i sieve_children(const chances *left, unsigned board,
                                          vector_pair children) {
    const __m256i cell_bits = _mm256_set1_epi16(63);
    __m256i reds = _mm256_packus_epi16(children.backward & cell_bits, children.forward & cell_bits);
    __m256i cells = _mm256_loadu2_m128i((const __m128i *)&left->cells[HORIZONTAL][board],
                                        (const __m128i *)&left->cells[VERTICAL][board]);
    __m256i rows = _mm256_shuffle_epi8(cells, _mm256_srli_epi16(reds, 3) & _mm256_set1_epi8(7));
    __m256i columns = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)0x8040201008040201), reds);
    return _mm256_cmpeq_epi8(rows & columns, columns);
}

#endif
