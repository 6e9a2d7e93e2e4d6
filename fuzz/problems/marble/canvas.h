// A marble board in the making: packed, so that it can be changed and solved very quickly.
#ifndef FUZZ_PROBLEMS_MARBLE_CANVAS_H
#define FUZZ_PROBLEMS_MARBLE_CANVAS_H

#include "fuzz/sketch.h"
#include "solver/marble/packed.h"

typedef struct {
    packed_board board;
    int rows, columns; // Of the inside.
} canvas;

static inline uint64_t canvas_inside(const canvas *draft) {
    return (FIRST_COLUMN * ((1U << draft->columns) - 1)) >> (8 * (8 - draft->rows));
}

unsigned canvas_random_cell(const canvas *draft, dice *random);

// Walls by chance, with a percentage drawn from `least` to `most`, and three pieces anywhere.
canvas canvas_random(tl_size size, dice *random, int least, int most);

// One small change that keeps the size: a wall comes, goes or moves, or a piece moves.
void canvas_tweak(canvas *draft, dice *random);

void canvas_to_board(const canvas *draft, tl_board *board);

static inline packed_result canvas_solve(const canvas *draft) {
    return tl_marble_search_packed(draft->board, TL_MARBLE_NO_CAP, NULL);
}

// The inside of a board with its pieces as letters, and back. Fails if a piece is missing.
sketch board_to_sketch(const tl_board *board);
bool board_from_sketch(const sketch *inside, tl_board *board);

#endif
