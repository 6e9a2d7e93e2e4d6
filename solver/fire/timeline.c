#include "solver/fire/timeline.h"

#include "base/memory.h"
#include "solver/grid.h"

// Fills in when each cell is reached from the cells that hold `source`. With `deadlines`, a cell is
// entered only before its deadline and the grace after it.
static void trace(fire_timeline *times, char source, int *seconds, const int *deadlines,
                  int grace) {
    int rows = times->rows, columns = times->columns, count = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        seconds[cell] = times->cells[cell] == source ? 0 : FIRE_NEVER;
        if (seconds[cell] == 0)
            times->reached[count++] = cell;
    }
    for (int head = 0; head < count; head++) {
        int cell = times->reached[head];
        for (int direction = 0; direction < 4; direction++) {
            int row = cell / columns + STEP_ROW[direction],
                column = cell % columns + STEP_COLUMN[direction];
            int next = row * columns + column;
            if (!grid_contains(rows, columns, row, column) || times->cells[next] == '#' ||
                seconds[next] != FIRE_NEVER ||
                (deadlines && seconds[cell] + 1 - grace >= deadlines[next]))
                continue;
            seconds[next] = seconds[cell] + 1;
            times->came_from[next] = cell;
            times->reached[count++] = next;
        }
    }
    times->reached_count = count;
}

fire_timeline tl_fire_timeline(const tl_fire_case *input, int number) {
    const tl_fire_map *map = &input->maps[number];
    size_t area = (size_t)map->rows * (size_t)map->columns;
    fire_timeline times = {.rows = map->rows,
                           .columns = map->columns,
                           .cells = tl_allocate(area, 1),
                           .burns = tl_allocate(area, sizeof(int)),
                           .arrives = tl_allocate(area, sizeof(int)),
                           .came_from = tl_allocate(area, sizeof(int)),
                           .reached = tl_allocate(area, sizeof(int))};
    for (int row = 0; row < map->rows; row++)
        tl_fire_unpack_row(input, map, row, times.cells + row * map->columns);
    trace(&times, '*', times.burns, NULL, 0);
    tl_fire_run(&times, 0);
    return times;
}

void tl_fire_timeline_close(fire_timeline *times) {
    free(times->cells);
    free(times->burns);
    free(times->arrives);
    free(times->came_from);
    free(times->reached);
}

void tl_fire_run(fire_timeline *times, int grace) {
    trace(times, '@', times->arrives, times->burns, grace);
}

int tl_fire_exit(const fire_timeline *times) {
    for (int i = 0; i < times->reached_count; i++) {
        int cell = times->reached[i];
        if (grid_border_has(times->rows, times->columns, cell / times->columns,
                            cell % times->columns))
            return cell;
    }
    return -1;
}

const int *tl_fire_way_to(fire_timeline *times, int last) {
    times->reached_count = times->arrives[last] + 1;
    for (int second = times->arrives[last], cell = last; second >= 0;
         second--, cell = times->came_from[cell])
        times->reached[second] = cell;
    return times->reached;
}
