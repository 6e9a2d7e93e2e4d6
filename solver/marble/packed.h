// A board in one word. The inside is at most 8x8, and inner cell (row, column) is bit 8*row+column:
//
//      0  1  2 ..  7      Everything beyond a smaller board is wall.
//      8  9 10 .. 15      The transposed word does for up and down
//     ..                  what this one does for left and right.
//     56 57 58 .. 63
#ifndef SOLVER_MARBLE_PACKED_H
#define SOLVER_MARBLE_PACKED_H

#include "solver/bytes.h"
#include "tiltlab/marble.h"

typedef struct {
    uint64_t walls;
    uint8_t red, blue, hole;
} packed_board;

static inline uint64_t cell_bit(unsigned cell) {
    return 1ULL << cell;
}

static inline uint8_t packed_cell(tl_cell cell) {
    return (uint8_t)(8 * (cell.row - 1) + cell.column - 1);
}

static inline tl_cell unpacked_cell(unsigned cell) {
    return (tl_cell){(uint8_t)(cell / 8 + 1), (uint8_t)(cell % 8 + 1)};
}

// Swaps the row and the column of the cell in each of the two low bytes.
static inline unsigned transposed_cells(unsigned cells) {
    return (cells & 0x0707) << 3 | (cells >> 3 & 0x0707);
}

// Mirrors in the main diagonal, by swapping the off-diagonal quarters of 2x2, 4x4 and 8x8 blocks.
static inline uint64_t transposed_word(uint64_t word) {
    uint64_t swap = (word ^ word >> 7) & 0x00AA00AA00AA00AA;
    word ^= swap ^ swap << 7;
    swap = (word ^ word >> 14) & 0x0000CCCC0000CCCC;
    word ^= swap ^ swap << 14;
    swap = (word ^ word >> 28) & 0x00000000F0F0F0F0;
    return word ^ swap ^ swap << 28;
}

// Turns the board by half: bit i becomes bit 63 - i.
static inline uint64_t reversed_word(uint64_t word) {
    word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
    word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
    word = (word & 0x0F0F0F0F0F0F0F0F) << 4 | (word >> 4 & 0x0F0F0F0F0F0F0F0F);
    return __builtin_bswap64(word);
}

static inline packed_board pack_board(const tl_board *board) {
    uint64_t open = 0;
    // Bit 2 is set in '.' and 'O', and clear in '#'.
    for (int row = 0; row < 8; row++)
        open |= gather_low_bits(load_eight(&board->cells[row + 1][1]) >> 2) << (8 * row);
    return (packed_board){~open, packed_cell(board->red), packed_cell(board->blue),
                          packed_cell(board->hole)};
}

typedef struct {
    int tilts;  // Or TL_NO_WAY.
    int states; // How many the search had met by then.
} packed_result;

// The search of the `bitset` solver.
packed_result tl_marble_search_packed(packed_board board, int limit, char *route);

#endif
