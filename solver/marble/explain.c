// Draws a route tilt by tilt, or says why there is none.
#include "base/numbers.h"
#include "solver/marble/parts.h"
#include "solver/marble/plays.h"

#include <stdlib.h>

const char *tl_marble_ending(tl_marbles marbles) {
    if (marbles.blue_dropped)
        return marbles.red_dropped ? ", both drop" : ", blue drops";
    return marbles.red_dropped ? ", red drops" : "";
}

static void draw_route(const tl_board *board, const char *route, tl_story *story) {
    int rows = board->rows, columns = board->columns;
    tl_marbles marbles = {.red = board->red, .blue = board->blue};
    tl_marble_draw(board, marbles, tl_story_scene(story, rows, columns, "start"), columns);
    for (int i = 0; route[i] && strchr(MARBLE_DIRECTIONS, route[i]) && !*tl_marble_ending(marbles);
         i++) {
        marbles = tl_marble_tilt(board, marbles, route[i]);
        char *cells = tl_story_scene(story, rows, columns, "%d: %c%s", i + 1, route[i],
                                     tl_marble_ending(marbles));
        tl_marble_draw(board, marbles, cells, columns);
    }
}

static void tell_why_no_way(const tl_board *board, tl_text *out) {
    marble_plays *plays = tl_marble_plays(board);
    char route[TL_MARBLE_NO_CAP + 1];
    tl_text_format(out, "There is no way at all. The marbles can be in %d position%s, and ",
                   plays->count, plural(plays->count));
    if (tl_marble_fewest(plays, TILT_DROPS_BOTH, 0, route) != TL_NO_WAY)
        tl_text_format(out,
                       "every tilt\nthat drops red drops blue too, which loses. The shortest such "
                       "play is %s.\n",
                       route);
    else if (tl_marble_fewest(plays, TILT_DROPS_BLUE_ALONE, 0, route) != TL_NO_WAY)
        tl_text_format(
            out,
            "no tilt\ndrops red. Only blue can drop, which loses. The shortest such play is %s.\n",
            route);
    else
        tl_text_add(out, "no tilt\nrolls either of them over the hole.\n");
    free(plays);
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
        tell_why_no_way(board, &story->words);
    else if (tilts > tl_marble_limit(problem))
        tl_text_format(&story->words, "Red drops too late: %d tilts needed and %d allowed (%s).\n",
                       tilts, tl_marble_limit(problem), best);
    else
        tl_text_format(&story->words, "Red drops after %d tilt%s: %s.\n", tilts, plural(tilts),
                       best);
    draw_route(board, best, story);
}
