// A grid of characters on which the grid problems draw, mutate and shrink their cases.
// '.' is open and '#' is wall; each problem gives the other characters their meaning.
#ifndef FUZZ_SKETCH_H
#define FUZZ_SKETCH_H

#include "fuzz/lab.h"
#include "fuzz/steps.h"

typedef struct {
    int rows, columns;
    char *cells;
} sketch;

typedef enum { ROWS, COLUMNS } sketch_axis;

sketch sketch_new(tl_size size, char fill);
void sketch_free(sketch *grid);

static inline int sketch_area(const sketch *grid) {
    return grid->rows * grid->columns;
}

static inline int sketch_side(const sketch *grid, sketch_axis axis) {
    return axis == ROWS ? grid->rows : grid->columns;
}

static inline char *sketch_at(const sketch *grid, int row, int column) {
    return &grid->cells[row * grid->columns + column];
}

// Cells are numbered row by row. These return -1 if no cell holds the symbol.
int sketch_find(const sketch *grid, char symbol);
int sketch_pick(const sketch *grid, dice *random, char symbol);

// Gives each cell the symbol with a chance that is itself drawn between two percentages.
void sketch_scatter(sketch *grid, dice *random, int least, int most, char symbol);
// Corridors with no loops, but for the walls that are then knocked out by chance.
void sketch_maze(sketch *grid, dice *random, int percent_knocked_out);
// One corridor that winds through every second row.
void sketch_snake(sketch *grid);

void sketch_cut(sketch *grid, sketch_axis axis, stretch lines);
void sketch_insert(sketch *grid, sketch_axis axis, int place);

// Adds lines until the grid is square: bit 0 of `way` puts them before the others, and bit 1 leaves
// them open instead of making them wall.
void sketch_square(sketch *grid, int way);

// Walls the border of a grid.
void sketch_wall_in(sketch *grid);

// The eight symmetries of a rectangle: bit 0 mirrors the columns, bit 1 the rows, bit 2 transposes.
void sketch_turn(sketch *grid, int way);

// One random change: a wall comes or goes, or a line does, within the limits on a side.
void sketch_mutate(sketch *grid, dice *random, int least_side, int most_side);

// Shrink steps, in the manner of steps.h: lines to cut, and cells to turn from `symbol` into '.'.
bool sketch_step_cut(const sketch *grid, size_t *step, sketch_axis *axis, stretch *lines);
bool sketch_step_clear(sketch *grid, size_t *step, char symbol, bool *changed);

#endif
