#include "fuzz/sketch.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "solver/grid.h"

#include <string.h>

sketch sketch_new(tl_size size, char fill) {
    size_t area = (size_t)size.rows * (size_t)size.columns;
    return (sketch){size.rows, size.columns, memset(tl_allocate(area, 1), fill, area)};
}

void sketch_free(sketch *grid) {
    free(grid->cells);
    grid->cells = NULL;
}

int sketch_find(const sketch *grid, char symbol) {
    const char *found = memchr(grid->cells, symbol, (size_t)sketch_area(grid));
    return found ? (int)(found - grid->cells) : -1;
}

int sketch_pick(const sketch *grid, dice *random, char symbol) {
    for (int tries = 0; tries < 32; tries++) {
        int cell = roll_below(random, sketch_area(grid));
        if (grid->cells[cell] == symbol)
            return cell;
    }
    return sketch_find(grid, symbol);
}

void sketch_scatter(sketch *grid, dice *random, int least, int most, char symbol) {
    int percent = roll_between(random, least, most);
    for (int cell = 0; cell < sketch_area(grid); cell++)
        if (roll_percent(random, percent))
            grid->cells[cell] = symbol;
}

// Opens the way to a random closed room two cells away, and returns it; -1 if there is none.
static int dig_onwards(sketch *grid, dice *random, int cell) {
    int row = cell / grid->columns, column = cell % grid->columns, choices[4], count = 0;
    for (int direction = 0; direction < 4; direction++) {
        int to_row = row + 2 * STEP_ROW[direction], to_column = column + 2 * STEP_COLUMN[direction];
        if (grid_contains(grid->rows, grid->columns, to_row, to_column) &&
            *sketch_at(grid, to_row, to_column) == '#')
            choices[count++] = to_row * grid->columns + to_column;
    }
    if (count == 0)
        return -1;
    int room = choices[roll_below(random, count)];
    grid->cells[room] = grid->cells[(cell + room) / 2] = '.';
    return room;
}

void sketch_maze(sketch *grid, dice *random, int percent_knocked_out) {
    memset(grid->cells, '#', (size_t)sketch_area(grid));
    int *trail = tl_allocate((size_t)sketch_area(grid), sizeof *trail), length = 1;
    grid->cells[0] = '.';
    while (length > 0) {
        int room = dig_onwards(grid, random, trail[length - 1]);
        if (room < 0)
            length--;
        else
            trail[length++] = room;
    }
    free(trail);
    sketch_scatter(grid, random, percent_knocked_out, percent_knocked_out, '.');
}

void sketch_snake(sketch *grid) {
    for (int row = 0; row < grid->rows; row++) {
        memset(sketch_at(grid, row, 0), row % 2 ? '#' : '.', (size_t)grid->columns);
        *sketch_at(grid, row, row % 4 == 1 ? grid->columns - 1 : 0) = '.';
    }
}

// Takes away `removed` lines at `place` and puts `added` open ones there.
static void splice(sketch *grid, sketch_axis axis, int place, int removed, int added) {
    int change = added - removed;
    sketch result = sketch_new((tl_size){grid->rows + (axis == ROWS ? change : 0),
                                         grid->columns + (axis == COLUMNS ? change : 0)},
                               '.');
    // A cut of rows is a cut of columns in a grid that is one long row.
    size_t unit = axis == ROWS ? (size_t)grid->columns : 1;
    size_t before = unit * (size_t)place;
    size_t after = unit * (size_t)(sketch_side(grid, axis) - place - removed);
    for (int row = 0; row < (axis == ROWS ? 1 : grid->rows); row++) {
        const char *from = sketch_at(grid, row, 0);
        char *to = sketch_at(&result, row, 0);
        memcpy(to, from, before);
        memcpy(to + before + unit * (size_t)added, from + before + unit * (size_t)removed, after);
    }
    sketch_free(grid);
    *grid = result;
}

void sketch_cut(sketch *grid, sketch_axis axis, stretch lines) {
    splice(grid, axis, lines.first, lines.count, 0);
}

void sketch_insert(sketch *grid, sketch_axis axis, int place) {
    splice(grid, axis, place, 0, 1);
}

void sketch_square(sketch *grid, int way) {
    int side = greater(grid->rows, grid->columns);
    int top = way & 1 ? side - grid->rows : 0, left = way & 1 ? side - grid->columns : 0;
    sketch result = sketch_new((tl_size){side, side}, way & 2 ? '.' : '#');
    for (int row = 0; row < grid->rows; row++)
        memcpy(sketch_at(&result, top + row, left), sketch_at(grid, row, 0), (size_t)grid->columns);
    sketch_free(grid);
    *grid = result;
}

void sketch_wall_in(sketch *grid) {
    for (int row = 0; row < grid->rows; row++)
        *sketch_at(grid, row, 0) = *sketch_at(grid, row, grid->columns - 1) = '#';
    memset(sketch_at(grid, 0, 0), '#', (size_t)grid->columns);
    memset(sketch_at(grid, grid->rows - 1, 0), '#', (size_t)grid->columns);
}

void sketch_turn(sketch *grid, int way) {
    tl_size size = {grid->rows, grid->columns};
    sketch result = sketch_new(way & 4 ? (tl_size){size.columns, size.rows} : size, '.');
    for (int row = 0; row < size.rows; row++) {
        for (int column = 0; column < size.columns; column++) {
            int down = way & 2 ? size.rows - 1 - row : row;
            int across = way & 1 ? size.columns - 1 - column : column;
            int cell = way & 4 ? across * size.rows + down : down * size.columns + across;
            result.cells[cell] = *sketch_at(grid, row, column);
        }
    }
    sketch_free(grid);
    *grid = result;
}

void sketch_mutate(sketch *grid, dice *random, int least_side, int most_side) {
    sketch_axis axis = (sketch_axis)roll_below(random, 2);
    int side = sketch_side(grid, axis), kind = roll_below(random, 8);
    if (kind == 0 && side > least_side) {
        sketch_cut(grid, axis, (stretch){roll_below(random, side), 1});
    } else if (kind == 1 && side < most_side) {
        sketch_insert(grid, axis, roll_below(random, side + 1));
    } else {
        char *cell = &grid->cells[roll_below(random, sketch_area(grid))];
        if (*cell == '.' || *cell == '#')
            *cell = *cell == '.' ? '#' : '.';
    }
}

bool sketch_step_cut(const sketch *grid, size_t *step, sketch_axis *axis, stretch *lines) {
    *axis = ROWS;
    if (grid->rows > 1 && step_stretch(step, grid->rows, lines))
        return true;
    *axis = COLUMNS;
    return grid->columns > 1 && step_stretch(step, grid->columns, lines);
}

bool sketch_step_clear(sketch *grid, size_t *step, char symbol, bool *changed) {
    stretch cells;
    if (!step_stretch(step, sketch_area(grid), &cells))
        return false;
    *changed = false;
    for (int cell = cells.first; cell < cells.first + cells.count; cell++) {
        if (grid->cells[cell] == symbol) {
            grid->cells[cell] = '.';
            *changed = true;
        }
    }
    return true;
}
