// For `bitset`: where a lone marble comes to rest from each cell, beside a wall or in the hole.
#ifndef SOLVER_MARBLE_SLIDES_H
#define SOLVER_MARBLE_SLIDES_H

#include "solver/marble/packed.h"

// By the cell where it starts, plus VERTICAL_SLIDE for up (backward) and down (forward).
enum { VERTICAL_SLIDE = 64 };

typedef struct {
    uint8_t backward[2 * 64], forward[2 * 64];
} slide_ends;

// For every set of stops in a row, the nearest one on each side of each column:
//
//     stops  x . . x . x . .          stops  . . x . x . . x
//     left   0 0 0 3 3 5 5 5          right  2 2 2 4 4 7 7 7
#define STOP_TO_LEFT(stops, column) (31 - __builtin_clz(((stops) | 1) & ((2 << (column)) - 1)))
#define STOP_TO_RIGHT(stops, column) __builtin_ctz(((stops) | 0x80) >> (column) << (column))
// clang-format off
#define ROW(end, stops) {end(stops, 0), end(stops, 1), end(stops, 2), end(stops, 3), \
                         end(stops, 4), end(stops, 5), end(stops, 6), end(stops, 7)}
#define ROWS_4(end, n) ROW(end, 4*(n)), ROW(end, 4*(n)+1), ROW(end, 4*(n)+2), ROW(end, 4*(n)+3)
#define ROWS_16(end, n) ROWS_4(end, 4*(n)), ROWS_4(end, 4*(n)+1), ROWS_4(end, 4*(n)+2), ROWS_4(end, 4*(n)+3)
#define ROWS_64(end, n) ROWS_16(end, 4*(n)), ROWS_16(end, 4*(n)+1), ROWS_16(end, 4*(n)+2), ROWS_16(end, 4*(n)+3)
#define EVERY_ROW(end) {ROWS_64(end, 0), ROWS_64(end, 1), ROWS_64(end, 2), ROWS_64(end, 3)}
// clang-format on
static const char LEFT_ENDS[256][8] = EVERY_ROW(STOP_TO_LEFT);
static const char RIGHT_ENDS[256][8] = EVERY_ROW(STOP_TO_RIGHT);

static inline void find_horizontal_ends(slide_ends *ends, packed_board board) {
    uint64_t left = board.walls << 1 | cell_bit(board.hole);
    uint64_t right = board.walls >> 1 | cell_bit(board.hole);
    for (unsigned first = 0; first < 64; first += 8) {
        store_eight((char *)ends->backward + first,
                    load_eight(LEFT_ENDS[left >> first & 0xFF]) + first * LOW_BITS);
        store_eight((char *)ends->forward + first,
                    load_eight(RIGHT_ENDS[right >> first & 0xFF]) + first * LOW_BITS);
    }
}

// The eight cells of a row, one in each byte.
static inline uint64_t cells_of_row(unsigned row) {
    return 0x0706050403020100 + 8 * LOW_BITS * row;
}

// A marble on a stop stays, and any other ends where it would from the next row on its way:
//
//     next row's ends   8  1  2 11 ..      `stops` is transposed, so that its byte for each column
//     stops in row 2    .  x  .  . ..      lies where that column's end does.
//     ends of row 2     8 17  2 11 ..
static inline uint64_t ends_of_row(unsigned row, uint64_t stops, uint64_t next_ends) {
    uint64_t stays = (stops >> row & LOW_BITS) * 0xFF;
    return next_ends ^ ((next_ends ^ cells_of_row(row)) & stays);
}

static inline void find_vertical_ends(slide_ends *ends, packed_board board) {
    uint64_t walls = transposed_word(board.walls), hole = cell_bit(transposed_cells(board.hole));
    uint64_t upward = cells_of_row(0), downward = cells_of_row(7);
    for (unsigned row = 0; row < 8; row++) {
        upward = ends_of_row(row, walls << 1 | hole, upward);
        downward = ends_of_row(7 - row, walls >> 1 | hole, downward);
        store_eight((char *)ends->backward + VERTICAL_SLIDE + 8 * row, upward);
        store_eight((char *)ends->forward + VERTICAL_SLIDE + 8 * (7 - row), downward);
    }
}

#endif
