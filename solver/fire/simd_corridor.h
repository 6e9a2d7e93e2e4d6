// Takes a lone runner along a corridor, where a frontier of one cell would leave the vectors idle.
#ifndef SOLVER_FIRE_SIMD_CORRIDOR_H
#define SOLVER_FIRE_SIMD_CORRIDOR_H

#include "solver/fire/simd_tiles.h"
#include "solver/grid.h"

#ifdef __x86_64__

static inline point moved(point cell, int direction, int steps) {
    return (point){cell.row + steps * STEP_ROW[direction],
                   cell.column + steps * STEP_COLUMN[direction]};
}

// The direction of the cell's free neighbour, or -1 unless it has exactly one.
static inline int only_way_on(const cell_set *free, point cell) {
    unsigned ways = 0;
    for (int direction = 0; direction < 4; direction++) {
        point next = moved(cell, direction, 1);
        ways |= (free->rows[place_of(next)] >> next.column % SIDE & 1U) << direction;
    }
    return __builtin_popcount(ways) == 1 ? __builtin_ctz(ways) : -1;
}

// From the edge of a tile, claims the way straight through the next ones for as long as it is free
// and has no opening to either side. Returns the steps taken.
//
//       | # # # # # # | # # # . # # |
//     @ | . . . . . . | . . . . . . |
//       | # # # # # # | # # # # # # |
//            taken        not taken
AVX2 static inline int cross_tiles(cell_set *free, point cell, int direction) {
    bool in_row = STEP_ROW[direction] == 0;
    __m256i line = in_row ? whole_row(cell.row % SIDE) : whole_column(cell.column % SIDE);
    int stride = STEP_ROW[direction] * SIDE + STEP_COLUMN[direction] * STRIP,
        place = tile_of(cell) + stride;
    if (tile_of(moved(cell, direction, 1)) != place)
        return 0;
    int steps = 0;
    for (;; steps += SIDE, place += stride) {
        __m256i open = tile_at(free, place);
        if (!_mm256_testc_si256(open, line) ||
            !_mm256_testz_si256(in_row ? above_or_below(free, place) : beside(free, place), line))
            return steps;
        set_tile(free, place, open ^ line);
    }
}

// Moves the runner on, claiming cells, to a fork, a dead end or the border. Returns the steps
// taken.
AVX2 static inline int follow_corridor(cell_set *free, const tl_fire_map *map, point *runner) {
    int steps = 0;
    while (!grid_border_has(map->rows, map->columns, runner->row, runner->column)) {
        int direction = only_way_on(free, *runner);
        if (direction < 0)
            break;
        int crossed = cross_tiles(free, *runner, direction);
        *runner = moved(*runner, direction, crossed ? crossed : 1);
        free->rows[place_of(*runner)] &= (uint16_t) ~(1U << runner->column % SIDE);
        steps += crossed ? crossed : 1;
    }
    return steps;
}

#endif

#endif
