// Finds a way out that is too quick because it bends one rule, and tells the step that does so.
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/problems/fire/model.h"
#include "fuzz/problems/fire/parts.h"
#include "solver/fire/timeline.h"

enum { GRACES_TRIED = 8 };

// Draws the start, the seconds around one step, and the end.
static void draw_around(const fire_timeline *times, const int *way, int step, int last,
                        tl_story *story) {
    if (story->album) {
        tl_fire_illustrate(times, way, last, story->album);
        return;
    }
    if (greater(times->rows, times->columns) > FIRE_LARGEST_DRAWN_SIDE)
        return;
    for (int second = 0; second <= last; second++)
        if (second == 0 || second == step - 1 || second == step || second == last)
            tl_fire_draw(times, second, way[second], story);
}

// The runner has been timed with some grace, and gets out sooner than the rules allow.
static void tell_burnt_step(fire_timeline *times, int number, tl_story *story) {
    int last = times->arrives[tl_fire_exit(times)], step = 1;
    const int *way = tl_fire_way_to(times, tl_fire_exit(times));
    while (times->burns[way[step]] > step)
        step++;
    int burns = times->burns[way[step]];
    int row = way[step] / times->columns + 1, column = way[step] % times->columns + 1;
    tl_text_format(&story->words, _("Map %d: a way out in %d s exists only if a rule is broken. "),
                   number, last + 1);
    if (burns == step)
        tl_text_format(&story->words,
                       _("On one such way the\nrunner enters (%d, %d) at %d s, in the very second "
                         "in which it ignites.\n"),
                       row, column, step);
    else
        tl_text_format(&story->words,
                       _("On one such way the\nrunner enters (%d, %d) at %d s, though it has been "
                         "burning since %d s.\n"),
                       row, column, step, burns);
    tl_text_add(&story->words, _("The runner must get to a cell strictly before the fire does.\n"));
    draw_around(times, way, step, last, story);
}

static void tell_missing_step(fire_timeline *times, int number, tl_story *story) {
    int exit = tl_fire_exit(times), last = times->arrives[exit];
    tl_text_format(
        &story->words,
        _("Map %d: at %d s the runner can be on the border, at (%d, %d), but is not yet out.\n"
          "Stepping off the map takes one more second.\n"),
        number, last, exit / times->columns + 1, exit % times->columns + 1);
    draw_around(times, tl_fire_way_to(times, exit), 0, last, story);
}

static bool tell_map(fire_timeline *times, const mistake_set *mistakes, int number, int right,
                     int claimed, tl_story *story) {
    bool misses_fire = makes(mistakes, FIRST_FIRE_ONLY) || makes(mistakes, FIRE_STANDS_STILL);
    int graces = misses_fire ? GRACES_TRIED : makes(mistakes, ENTERS_IGNITING);
    for (int tried = 1; tried <= graces; tried++) {
        tl_fire_run(times, tried < GRACES_TRIED ? tried : times->rows * times->columns);
        if (fire_seconds(times) == claimed) {
            tell_burnt_step(times, number, story);
            return true;
        }
    }
    if (claimed != right - 1 || !makes(mistakes, LAST_STEP_UNCOUNTED))
        return false;
    tl_fire_run(times, 0);
    tell_missing_step(times, number, story);
    return true;
}

// Only the first map whose answer is too small is told.
bool fire_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                       const tl_answer *right, const tl_answer *wrong, tl_story *story) {
    (void)problem;
    for (int i = 0; i < right->count; i++) {
        int seconds = right->values[i], claimed = wrong->values[i];
        if (claimed == TL_NO_WAY || (seconds != TL_NO_WAY && claimed >= seconds))
            continue;
        fire_timeline times = tl_fire_timeline(input, i);
        bool told = tell_map(&times, mistakes, i + 1, seconds, claimed, story);
        tl_fire_timeline_close(&times);
        return told;
    }
    return false;
}
