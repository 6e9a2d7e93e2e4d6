// The escape from each map, with the times at which the fire comes.
#include "base/numbers.h"
#include "solver/fire/parts.h"
#include "solver/fire/timeline.h"

enum { MAPS_TOLD = 5, STEPS_TOLD = 8, MOST_SCENES = 12 };

static void tell_way(fire_timeline *times, int last, bool drawn, tl_story *story) {
    int steps = times->arrives[last], columns = times->columns;
    const int *way = tl_fire_way_to(times, last);
    for (int second = 0; second <= steps; second++) {
        int cell = way[second];
        if (drawn && steps < MOST_SCENES)
            tl_fire_draw(times, second, cell, story);
        if (second == STEPS_TOLD / 2 && steps > STEPS_TOLD) {
            tl_text_format(&story->words, "  ... %d more steps ...\n", steps + 1 - STEPS_TOLD);
        } else if (second < STEPS_TOLD / 2 || second > steps - STEPS_TOLD / 2 ||
                   steps <= STEPS_TOLD) {
            tl_text_format(&story->words, "  at %d s on (%d, %d), which ", second,
                           cell / columns + 1, cell % columns + 1);
            tl_text_format(&story->words,
                           times->burns[cell] == FIRE_NEVER ? "never burns\n" : "ignites at %d s\n",
                           times->burns[cell]);
        }
    }
}

static void explain_map(fire_timeline *times, int number, bool drawn, tl_story *story) {
    int exit = tl_fire_exit(times), count = times->reached_count;
    int last = exit < 0 ? times->reached[count - 1] : exit;
    if (exit >= 0)
        tl_text_format(&story->words, "Map %d: the runner steps off the map in second %d.\n",
                       number, times->arrives[last] + 1);
    else
        tl_text_format(&story->words,
                       "Map %d: no way out. The runner can reach %d cell%s, none on the border. "
                       "The farthest:\n",
                       number, count, plural(count));
    tell_way(times, last, drawn && greater(times->rows, times->columns) <= FIRE_LARGEST_DRAWN_SIDE,
             story);
}

void tl_fire_explain(const tl_problem *problem, const void *input, const char *route,
                     tl_story *story) {
    (void)problem;
    (void)route;
    const tl_fire_case *maps = input;
    for (int i = 0; i < lesser(maps->map_count, MAPS_TOLD); i++) {
        fire_timeline times = tl_fire_timeline(maps, i);
        explain_map(&times, i + 1, maps->map_count == 1, story);
        tl_fire_timeline_close(&times);
    }
    if (maps->map_count > MAPS_TOLD)
        tl_text_format(&story->words, "... and %d more map%s.\n", maps->map_count - MAPS_TOLD,
                       plural(maps->map_count - MAPS_TOLD));
}
