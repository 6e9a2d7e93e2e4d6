// Draws a route tilt by tilt, or says why there is none.
#include "base/numbers.h"
#include "solver/marble/parts.h"

#include <string.h>

static const char *ending(tl_marbles marbles) {
    if (marbles.blue_dropped)
        return marbles.red_dropped ? ", both drop" : ", blue drops";
    return marbles.red_dropped ? ", red drops" : "";
}

static void draw_route(const tl_board *board, const char *route, tl_story *story) {
    int rows = board->rows, columns = board->columns;
    tl_marbles marbles = {.red = board->red, .blue = board->blue};
    tl_marble_draw(board, marbles, tl_story_scene(story, rows, columns, "start"), columns);
    for (int i = 0; route[i] && strchr(MARBLE_DIRECTIONS, route[i]) && !*ending(marbles); i++) {
        marbles = tl_marble_tilt(board, marbles, route[i]);
        char *cells =
            tl_story_scene(story, rows, columns, "%d: %c%s", i + 1, route[i], ending(marbles));
        tl_marble_draw(board, marbles, cells, columns);
    }
}

void tl_marble_explain(const tl_problem *problem, const void *input, const char *route,
                       tl_story *story) {
    const tl_board *board = input;
    if (route) {
        draw_route(board, route, story);
        return;
    }
    char best[TL_MARBLE_NO_CAP + 1] = "";
    int tilts = tl_marble_shortest_route(board, TL_MARBLE_NO_CAP, best);
    if (tilts == TL_NO_WAY)
        tl_text_add(&story->words, "There is no way at all: no series of tilts drops red alone.\n");
    else if (tilts > tl_marble_limit(problem))
        tl_text_format(&story->words, "Red drops too late: %d tilts needed and %d allowed (%s).\n",
                       tilts, tl_marble_limit(problem), best);
    else
        tl_text_format(&story->words, "Red drops after %d tilt%s: %s.\n", tilts, plural(tilts),
                       best);
    draw_route(board, best, story);
}
