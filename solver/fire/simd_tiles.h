// Sets of a fire map's cells for AVX2. The map is cut into strips of 16 columns, each stored from
// the top down with 16 bits to a row, so a vector holds a tile of 16x16 cells:
//
//     . . . .
//     . 0 3 6
//     . 1 4 7
//     . 2 5 8
//
// The tiles above the map and the strip to its left are never written, and so stay empty. The map's
// own tiles go on past its last row and column, so whatever an earlier map left beyond them touches
// no free cell.
#ifndef SOLVER_FIRE_SIMD_TILES_H
#define SOLVER_FIRE_SIMD_TILES_H

#include "solver/avx2.h"
#include "solver/fire/parts.h"

#ifdef __x86_64__

enum { SIDE = 16, MOST_ACROSS = TL_FIRE_SIDE / SIDE + 1, MOST_TILES = MOST_ACROSS * MOST_ACROSS };

// From a row to the same row of the next strip.
enum { STRIP = (MOST_ACROSS + 2) * SIDE };

typedef struct {
    _Alignas(CACHE_LINE) uint16_t rows[(MOST_ACROSS + 2) * STRIP];
} cell_set;

typedef struct {
    int row, column;
} point;

// Where a cell's 16 bits are in a set. The place of a tile is that of its first cell.
static inline int place_of(point cell) {
    return (cell.column / SIDE + 1) * STRIP + SIDE + cell.row;
}

static inline point tile_corner(int place) {
    return (point){place % STRIP - SIDE, (place / STRIP - 1) * SIDE};
}

static inline int tile_of(point cell) {
    return place_of(cell) - cell.row % SIDE;
}

AVX2 static inline __m256i tile_at(const cell_set *set, ptrdiff_t place) {
    return _mm256_loadu_si256((const __m256i *)(set->rows + place));
}

AVX2 static inline void set_tile(cell_set *set, ptrdiff_t place, __m256i cells) {
    _mm256_store_si256((__m256i *)(set->rows + place), cells);
}

AVX2 static inline bool is_empty(__m256i cells) {
    return _mm256_testz_si256(cells, cells);
}

AVX2 static inline __m256i row_numbers(void) {
    return _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

AVX2 static inline __m256i first_rows(int count) {
    return _mm256_cmpgt_epi16(_mm256_set1_epi16((short)count), row_numbers());
}

// Empty if the row is none of the tile's.
AVX2 static inline __m256i whole_row(int row) {
    return _mm256_cmpeq_epi16(row_numbers(), _mm256_set1_epi16((short)row));
}

// Likewise.
AVX2 static inline __m256i whole_column(int column) {
    return _mm256_sll_epi16(_mm256_set1_epi16(1), _mm_cvtsi32_si128(column));
}

// A cell within its own tile.
AVX2 static inline __m256i only(point cell) {
    return whole_row(cell.row % SIDE) & whole_column(cell.column % SIDE);
}

// The cells of a tile that lie to the left or right of one in the set.
AVX2 static inline __m256i beside(const cell_set *set, ptrdiff_t place) {
    __m256i own = tile_at(set, place);
    return _mm256_add_epi16(own, own) | _mm256_srli_epi16(own, 1) |
           _mm256_srli_epi16(tile_at(set, place - STRIP), SIDE - 1) |
           _mm256_slli_epi16(tile_at(set, place + STRIP), SIDE - 1);
}

AVX2 static inline __m256i above_or_below(const cell_set *set, ptrdiff_t place) {
    return tile_at(set, place - 1) | tile_at(set, place + 1);
}

#endif

#endif
