// The escape from each map, with the times at which the fire comes.
#include "base/memory.h"
#include "base/numbers.h"
#include "solver/fire/parts.h"
#include "solver/grid.h"

enum {
    NEVER = INT32_MAX,
    MAPS_TOLD = 5,
    STEPS_TOLD = 8,
    MOST_SCENES = 12,
    LARGEST_DRAWN_SIDE = 24
};

// Cells are numbered row by row.
typedef struct {
    const tl_fire_map *map;
    char cells[FIRE_CELLS];
    int burns[FIRE_CELLS], arrives[FIRE_CELLS], came_from[FIRE_CELLS], queue[FIRE_CELLS];
} timeline;

// Fills in when each cell is reached from the cells that hold `source`, by ways on which every cell
// is reached before its time in `deadlines`. Returns how many cells that is; they are in the queue.
static int trace(timeline *times, char source, int *reached, const int *deadlines) {
    int rows = times->map->rows, columns = times->map->columns, count = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        reached[cell] = times->cells[cell] == source ? 0 : NEVER;
        if (reached[cell] == 0)
            times->queue[count++] = cell;
    }
    for (int head = 0; head < count; head++) {
        int cell = times->queue[head];
        for (int direction = 0; direction < 4; direction++) {
            int row = cell / columns + STEP_ROW[direction],
                column = cell % columns + STEP_COLUMN[direction];
            int next = row * columns + column;
            if (!grid_contains(rows, columns, row, column) || times->cells[next] == '#' ||
                reached[next] != NEVER || (deadlines && reached[cell] + 1 >= deadlines[next]))
                continue;
            reached[next] = reached[cell] + 1;
            times->came_from[next] = cell;
            times->queue[count++] = next;
        }
    }
    return count;
}

static void draw(const timeline *times, int second, int runner, tl_story *story) {
    const tl_fire_map *map = times->map;
    char *cells = tl_story_scene(story, map->rows, map->columns, "at %d s", second);
    for (int cell = 0; cell < map->rows * map->columns; cell++)
        cells[cell] = "#*."[(times->cells[cell] != '#') +
                            (times->cells[cell] != '#' && times->burns[cell] > second)];
    cells[runner] = '@';
}

// The queue is free by now, and takes the way to `last`.
static void tell_way(timeline *times, int last, bool drawn, tl_story *story) {
    int steps = times->arrives[last], columns = times->map->columns;
    for (int second = steps, cell = last; second >= 0; second--, cell = times->came_from[cell])
        times->queue[second] = cell;
    for (int second = 0; second <= steps; second++) {
        int cell = times->queue[second];
        if (drawn && steps < MOST_SCENES)
            draw(times, second, cell, story);
        if (second == STEPS_TOLD / 2 && steps > STEPS_TOLD) {
            tl_text_format(&story->words, "  ... %d more steps ...\n", steps + 1 - STEPS_TOLD);
        } else if (second < STEPS_TOLD / 2 || second > steps - STEPS_TOLD / 2 ||
                   steps <= STEPS_TOLD) {
            tl_text_format(&story->words, "  at %d s on (%d, %d), which ", second,
                           cell / columns + 1, cell % columns + 1);
            tl_text_format(&story->words,
                           times->burns[cell] == NEVER ? "never burns\n" : "ignites at %d s\n",
                           times->burns[cell]);
        }
    }
}

static void explain_map(timeline *times, int number, bool drawn, tl_story *story) {
    const tl_fire_map *map = times->map;
    trace(times, '*', times->burns, NULL);
    int count = trace(times, '@', times->arrives, times->burns), place = 0;
    while (place < count &&
           !grid_border_has(map->rows, map->columns, times->queue[place] / map->columns,
                            times->queue[place] % map->columns))
        place++;
    int last = times->queue[lesser(place, count - 1)];
    if (place < count)
        tl_text_format(&story->words, "Map %d: the runner steps off the map in second %d.\n",
                       number, times->arrives[last] + 1);
    else
        tl_text_format(&story->words,
                       "Map %d: no way out. The runner can reach %d cell%s, none on the border. "
                       "The farthest:\n",
                       number, count, plural(count));
    tell_way(times, last, drawn && greater(map->rows, map->columns) <= LARGEST_DRAWN_SIDE, story);
}

void tl_fire_explain(const tl_problem *problem, const void *input, const char *route,
                     tl_story *story) {
    (void)problem;
    (void)route;
    const tl_fire_case *maps = input;
    timeline *times = tl_allocate(1, sizeof *times);
    for (int i = 0; i < lesser(maps->map_count, MAPS_TOLD); i++) {
        times->map = &maps->maps[i];
        for (int row = 0; row < times->map->rows; row++)
            tl_fire_unpack_row(maps, times->map, row, times->cells + row * times->map->columns);
        explain_map(times, i + 1, maps->map_count == 1, story);
    }
    if (maps->map_count > MAPS_TOLD)
        tl_text_format(&story->words, "... and %d more map%s.\n", maps->map_count - MAPS_TOLD,
                       plural(maps->map_count - MAPS_TOLD));
    free(times);
}
