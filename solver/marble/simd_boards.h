// Turns a group of boards into vectors with a lane for each board.
#ifndef SOLVER_MARBLE_SIMD_BOARDS_H
#define SOLVER_MARBLE_SIMD_BOARDS_H

#include "solver/marble/simd_vector.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    vector line, place;
} cell_vector;

typedef struct {
    cell_sets obstacles; // The walls and the hole.
    cell_vector red, blue, hole;
    vector approaches[WAYS]; // The lines from which a tilt across them, each way, ends in the hole.
} board_group;

// Two words of each board, laid out so that one transposition sorts both: its obstacles go to the
// horizontal part, and the bytes that hold its pieces to the vertical one.
typedef union {
    uint64_t words[LINES][PARTS][2];
    cell_sets vectors;
} board_words;

enum { PIECES = offsetof(tl_board, rows) };
_Static_assert(PIECES + sizeof(uint64_t) == sizeof(tl_board), "a board ends with that word");

INLINED lane_set vertical_lanes(void) {
    return equal(EACH_PAIR_OF_PARTS(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, //
                                    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
                 splat(0));
}

INLINED vector by_axis(vector horizontal, vector vertical) {
    return choose(vertical_lanes(), vertical, horizontal);
}

// The lanes of the first boards of a group.
INLINED lane_set first_boards(size_t count) {
    vector firsts = splat(0);
#pragma GCC unroll 64
    for (size_t lane = 0; lane < VECTOR_BYTES; lane++)
        firsts[lane] = (uint8_t)first_board_at(lane);
    return greater(splat((unsigned)count), firsts + LANE_NUMBERS);
}

// 1 << number, and 0 from 8 on.
INLINED vector bit_at(vector numbers) {
    return look_up(EACH_PART(1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0), numbers);
}

// (1 << number) - 1, up to 8.
INLINED vector bits_below(vector numbers) {
    return look_up(EACH_PART(0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0, 0), numbers);
}

// Swaps the off-diagonal quarters of all square blocks whose side is twice `size`.
INLINED void swap_quarters(cell_sets *sets, int size, uint8_t first_places) {
#pragma GCC unroll 8
    for (int line = 0; line < LINES; line++) {
        if (line & size)
            continue;
        vector *upper = &sets->lines[line], *lower = &sets->lines[line + size];
        vector swap = (shift_down(*upper, size) ^ *lower) & first_places;
        *upper ^= shift_up(swap, size);
        *lower ^= swap;
    }
}

// Each part gets the cells that the part of the other axis has, in its own lines and places.
INLINED cell_sets from_other_axis(const cell_sets *sets) {
    cell_sets turned;
#pragma GCC unroll 8
    for (int line = 0; line < LINES; line++)
        turned.lines[line] = swap_axes(sets->lines[line]);
    swap_quarters(&turned, 1, 0x55);
    swap_quarters(&turned, 2, 0x33);
    swap_quarters(&turned, 4, 0x0F);
    return turned;
}

INLINED void read_board(const tl_board *board, size_t number, board_words *read) {
    uint64_t(*parts)[2] = &read->words[number % PART / 2][number / PART * 2];
    memcpy(&parts[1][number % 2], (const char *)board + PIECES, sizeof(uint64_t));
    read_obstacles(board, &parts[0][number % 2]);
}

// Lanes beyond `count` keep whatever they held.
INLINED void read_boards(const void *const *inputs, size_t count, board_words *read) {
#pragma GCC unroll 32
    for (size_t i = 0; i < GROUP; i++)
        if (i < count)
            read_board(inputs[i], i, read);
}

// Vector i gets byte i of every word. Each round turns the bits of a byte's address by one place.
INLINED cell_sets sorted_by_byte(cell_sets bytes) {
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
        cell_sets before = bytes;
#pragma GCC unroll 4
        for (size_t i = 0; i < LINES / 2; i++) {
            vector_pair mixed = interleave(before.lines[i], before.lines[i + LINES / 2]);
            bytes.lines[2 * i] = mixed.low;
            bytes.lines[2 * i + 1] = mixed.high;
        }
    }
    return bytes;
}

INLINED cell_vector piece_at(const cell_sets *bytes, size_t offset) {
    // The masks keep the lanes that hold no board from shifting bits into their neighbours.
    vector rows = (bytes->lines[offset - PIECES + offsetof(tl_cell, row)] - 1) & 7;
    vector columns = (bytes->lines[offset - PIECES + offsetof(tl_cell, column)] - 1) & 7;
    return (cell_vector){by_axis(swap_axes(rows), columns), by_axis(swap_axes(columns), rows)};
}

// The floor on both sides of the hole, which the part of the other axis has in one line.
INLINED void find_approaches(board_group *boards) {
    vector across = swap_axes(look_up_line(&boards->obstacles, LANE_NUMBERS, boards->hole.line));
    vector before = bits_below(boards->hole.line), after = ~bits_below(boards->hole.line + 1);
    boards->approaches[FORWARD] = before & ~bits_below(stop_backward(across & before));
    boards->approaches[BACKWARD] = after & bits_below(stop_forward(across & after) + 1);
}

INLINED void arrange_boards(const board_words *read, board_group *boards) {
    cell_sets bytes = sorted_by_byte(read->vectors), columns = from_other_axis(&bytes);
#pragma GCC unroll 8
    for (int line = 0; line < LINES; line++)
        boards->obstacles.lines[line] = by_axis(bytes.lines[line], columns.lines[line]);
    boards->red = piece_at(&bytes, offsetof(tl_board, red));
    boards->blue = piece_at(&bytes, offsetof(tl_board, blue));
    boards->hole = piece_at(&bytes, offsetof(tl_board, hole));
    find_approaches(boards);
}

#endif
