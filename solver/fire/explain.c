// The escape from each map, with the times at which the fire comes.
#include "base/album.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "solver/fire/parts.h"
#include "solver/fire/timeline.h"

enum { MAPS_TOLD = 5, STEPS_TOLD = 8, MOST_SCENES = 12 };

void tl_fire_draw(const fire_timeline *times, int second, int runner, tl_story *story) {
    char *cells = tl_story_scene(story, times->rows, times->columns, _("at %d s"), second);
    for (int cell = 0; cell < times->rows * times->columns; cell++)
        cells[cell] = "#*."[(times->cells[cell] != '#') +
                            (times->cells[cell] != '#' && times->burns[cell] > second)];
    cells[runner] = '@';
}

static void tell_way(fire_timeline *times, int last, bool drawn, tl_story *story) {
    int steps = times->arrives[last], columns = times->columns;
    const int *way = tl_fire_way_to(times, last);
    for (int second = 0; second <= steps; second++) {
        int cell = way[second];
        if (drawn && steps < MOST_SCENES)
            tl_fire_draw(times, second, cell, story);
        if (second == STEPS_TOLD / 2 && steps > STEPS_TOLD) {
            tl_text_format(&story->words, _("  ... %d more steps ...\n"), steps + 1 - STEPS_TOLD);
        } else if (second < STEPS_TOLD / 2 || second > steps - STEPS_TOLD / 2 ||
                   steps <= STEPS_TOLD) {
            int row = cell / columns + 1, column = cell % columns + 1, burns = times->burns[cell];
            if (burns == FIRE_NEVER)
                tl_text_format(&story->words, _("  at %d s on (%d, %d), which never burns\n"),
                               second, row, column);
            else
                tl_text_format(&story->words, _("  at %d s on (%d, %d), which ignites at %d s\n"),
                               second, row, column, burns);
        }
    }
}

static void explain_map(fire_timeline *times, int number, bool drawn, tl_story *story) {
    int exit = tl_fire_exit(times), count = times->reached_count;
    int last = exit < 0 ? times->reached[count - 1] : exit;
    if (exit >= 0)
        tl_text_format(&story->words, _("Map %d: the runner steps off the map in second %d.\n"),
                       number, times->arrives[last] + 1);
    else
        tl_text_format(
            &story->words,
            P_("Map %d: no way out. The runner can reach %d cell, none on the border.\n",
               "Map %d: no way out. The runner can reach %d cells, none on the border.\n", count),
            number, count);
    if (story->album) {
        tl_fire_illustrate(times, tl_fire_way_to(times, last), times->arrives[last], story->album);
        return;
    }
    if (exit < 0)
        tl_text_add(&story->words, _("The way to the farthest:\n"));
    tell_way(times, last, drawn && greater(times->rows, times->columns) <= FIRE_LARGEST_DRAWN_SIDE,
             story);
}

void tl_fire_explain(const tl_problem *problem, const void *input, const char *route,
                     tl_story *story) {
    (void)problem;
    (void)route;
    const tl_fire_case *maps = input;
    // A page asks for one map at a time.
    int first = story->album ? clamped(story->album->value_in_question, 1, maps->map_count) - 1 : 0;
    int told = story->album ? 1 : lesser(maps->map_count, MAPS_TOLD),
        untold = maps->map_count - told;
    for (int i = first; i < first + told; i++) {
        fire_timeline times = tl_fire_timeline(maps, i);
        explain_map(&times, i + 1, maps->map_count == 1, story);
        tl_fire_timeline_close(&times);
    }
    if (story->album)
        story->album->other_plays = untold;
    else if (untold)
        tl_text_format(&story->words,
                       P_("... and %d more map.\n", "... and %d more maps.\n", untold), untold);
}
