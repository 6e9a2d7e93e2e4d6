// Draws a route tilt by tilt, or says why there is none.
#include "base/translation.h"
#include "solver/marble/parts.h"
#include "solver/marble/plays.h"

#include <stdlib.h>

static void draw(const tl_board *board, tl_marbles marbles, char *cells) {
    tl_marble_draw(board, marbles, cells, board->columns);
    if (tl_cell_equal(marbles.red, marbles.blue) && !marbles.red_dropped && !marbles.blue_dropped)
        cells[marbles.red.row * board->columns + marbles.red.column] = '2';
}

void tl_marble_draw_start(const tl_board *board, tl_story *story) {
    if (story->album)
        tl_marble_illustrate_start(board, story->album);
    else
        draw(board, (tl_marbles){.red = board->red, .blue = board->blue},
             tl_story_scene(story, board->rows, board->columns, "%s", C_("picture", "start")));
}

static const char *caption_of(const marble_tilt *tilt) {
    if (tilt->after.blue_dropped && !tilt->before.blue_dropped)
        return tilt->after.red_dropped ? _("%d: %c, both drop") : _("%d: %c, blue drops");
    return tilt->after.red_dropped ? _("%d: %c, red drops") : "%d: %c";
}

void tl_marble_draw_tilt(const tl_board *board, const marble_tilt *tilt, tl_story *story) {
    int rows = board->rows, columns = board->columns;
    if (story->album)
        tl_marble_illustrate_tilt(board, tilt, story->album);
    else if (tilt->is_correction)
        draw(board, tilt->after,
             tl_story_scene(story, rows, columns, _("(%d by the rules)"), tilt->number));
    else
        draw(board, tilt->after,
             tl_story_scene(story, rows, columns, caption_of(tilt), tilt->number, tilt->direction));
}

static void draw_route(const tl_board *board, const char *route, tl_story *story) {
    tl_marbles now = {.red = board->red, .blue = board->blue};
    tl_marble_draw_start(board, story);
    for (int i = 0;
         route[i] && strchr(MARBLE_DIRECTIONS, route[i]) && !now.red_dropped && !now.blue_dropped;
         i++) {
        marble_tilt tilt = {i + 1, route[i], now, tl_marble_tilt(board, now, route[i])};
        tl_marble_draw_tilt(board, &tilt, story);
        now = tilt.after;
    }
}

static void tell_why_no_way(const tl_board *board, tl_text *out) {
    marble_plays *plays = tl_marble_plays(board);
    char route[TL_MARBLE_NO_CAP + 1];
    tl_text_format(out,
                   P_("There is no way at all. The marbles can be in %d position.\n",
                      "There is no way at all. The marbles can be in %d positions.\n",
                      plays->count),
                   plays->count);
    if (tl_marble_fewest(plays, TILT_DROPS_BOTH, 0, route) != TL_NO_WAY)
        tl_text_format(out,
                       _("Every tilt that drops red drops blue too, which loses.\nThe shortest "
                         "such play is %s.\n"),
                       route);
    else if (tl_marble_fewest(plays, TILT_DROPS_BLUE_ALONE, 0, route) != TL_NO_WAY)
        tl_text_format(out,
                       _("No tilt drops red. Only blue can drop, which loses.\nThe shortest such "
                         "play is %s.\n"),
                       route);
    else
        tl_text_add(out, _("No tilt rolls either of them over the hole.\n"));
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
        tl_text_format(&story->words,
                       _("Red drops too late: %d tilts needed and %d allowed (%s).\n"), tilts,
                       tl_marble_limit(problem), best);
    else
        tl_text_format(
            &story->words,
            P_("Red drops after %d tilt: %s.\n", "Red drops after %d tilts: %s.\n", tilts), tilts,
            best);
    draw_route(board, best, story);
}
