// Second by second over the whole map. '@' marks every cell where the runner could be standing.
#include "base/translation.h"
#include "solver/fire/parts.h"
#include "solver/grid.h"

#include <string.h>

enum { MOST_CELLS = 6000 }; // The time goes as the square of this.

static bool declines(const void *input) {
    const tl_fire_case *maps = input;
    for (int i = 0; i < maps->map_count; i++)
        if (maps->maps[i].rows * maps->maps[i].columns > MOST_CELLS)
            return true;
    return false;
}

static bool touches(const char *cells, const tl_fire_map *map, int row, int column, char symbol) {
    const char *cell = cells + row * map->columns + column;
    return (row > 0 && cell[-map->columns] == symbol) ||
           (row + 1 < map->rows && cell[map->columns] == symbol) ||
           (column > 0 && cell[-1] == symbol) || (column + 1 < map->columns && cell[1] == symbol);
}

static int search(const tl_call *call, const tl_fire_case *input, const tl_fire_map *map) {
    (void)call;
    char now[MOST_CELLS], next[MOST_CELLS];
    size_t area = (size_t)map->rows * (size_t)map->columns;
    for (int row = 0; row < map->rows; row++)
        tl_fire_unpack_row(input, map, row, next + row * map->columns);
    for (int second = 1;; second++) {
        memcpy(now, next, area);
        for (int cell = 0; cell < (int)area; cell++) {
            int row = cell / map->columns, column = cell % map->columns;
            if (now[cell] == '@' && grid_border_has(map->rows, map->columns, row, column))
                return second;
            if (now[cell] != '#' && touches(now, map, row, column, '*'))
                next[cell] = '*';
            else if (now[cell] == '.' && touches(now, map, row, column, '@'))
                next[cell] = '@';
        }
        if (memcmp(now, next, area) == 0 || !memchr(next, '@', area))
            return TL_NO_WAY;
    }
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    fire_answer_by(search, call, input, answer);
}

const tl_solver tl_fire_reference = {
    .name = "reference",
    .summary = N_("simulates the whole map second by second; up to 6,000 cells"),
    .solve = solve,
    .declines = declines,
};
