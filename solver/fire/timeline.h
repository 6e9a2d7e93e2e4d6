// When the fire and the runner reach each cell of one map, for telling and studying cases.
#ifndef SOLVER_FIRE_TIMELINE_H
#define SOLVER_FIRE_TIMELINE_H

#include "tiltlab/fire.h"

enum { FIRE_NEVER = INT32_MAX, FIRE_LARGEST_DRAWN_SIDE = 24 };

// Cells are numbered row by row. Ends with tl_fire_timeline_close.
typedef struct {
    int rows, columns;
    char *cells;
    int *burns, *arrives, *came_from;
    int *reached, reached_count; // The runner's cells, in the order of arrival.
} fire_timeline;

// Times the fire, and the runner by the rules.
fire_timeline tl_fire_timeline(const tl_fire_case *input, int number);
void tl_fire_timeline_close(fire_timeline *times);

// Times the runner again, who may now enter a cell `grace` seconds later than the rules allow.
void tl_fire_run(fire_timeline *times, int grace);

// The first cell on the border that the runner reaches, or -1.
int tl_fire_exit(const fire_timeline *times);

// The runner's cell at each second up to `last`. The way takes the place of `reached`.
const int *tl_fire_way_to(fire_timeline *times, int last);

// Adds a picture of the map at one second.
void tl_fire_draw(const fire_timeline *times, int second, int runner, tl_story *story);

// Adds a page's pictures of a way of `last` steps, and of how it ends.
void tl_fire_illustrate(const fire_timeline *times, const int *way, int last,
                        struct tl_album *album);

// The seconds to get off the map, or TL_NO_WAY.
static inline int fire_seconds(const fire_timeline *times) {
    int exit = tl_fire_exit(times);
    return exit < 0 ? TL_NO_WAY : times->arrives[exit] + 1;
}

#endif
