// What the grid problems share: the four steps, and reading rows.
#ifndef SOLVER_GRID_H
#define SOLVER_GRID_H

#include "tiltlab/problem.h"

#include <stdint.h>

static const int STEP_ROW[4] = {0, 0, -1, 1};
static const int STEP_COLUMN[4] = {-1, 1, 0, 0};

static inline bool grid_contains(int rows, int columns, int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
}

static inline bool grid_border_has(int rows, int columns, int row, int column) {
    return row == 0 || column == 0 || row == rows - 1 || column == columns - 1;
}

// Its texts are translated when they are shown.
typedef struct {
    tl_size size;
    const char *order; // Said when the rows fit only with the two sides swapped.
    // For grids of characters: which ones are legal, and what to say of another.
    const bool *legal;
    const char *(*advice)(char found);
} grid_form;

// Reads the current line as the width and then the height.
bool tl_grid_read_width_and_height(tl_scanner *scanner, int most, tl_size *size);

// Reads row number `row`, from 0, of a grid of characters. `cells` lasts until the next line.
bool tl_grid_read_characters(tl_scanner *scanner, const grid_form *form, int row,
                             const char **cells);

// Reads a row of blank-separated zeros and ones.
bool tl_grid_read_bits(tl_scanner *scanner, const grid_form *form, int row, uint8_t *cells);
void tl_grid_write_bits(const uint8_t *cells, int columns, tl_text *out);

#endif
