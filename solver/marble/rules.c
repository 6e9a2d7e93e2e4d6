// The rules of a tilt, read literally, and the replay of a route by them.
#include "base/characters.h"
#include "base/translation.h"
#include "solver/marble/parts.h"

#include <string.h>

static tl_cell neighbour(tl_cell cell, char direction) {
    return (tl_cell){(uint8_t)(cell.row + (direction == 'D') - (direction == 'U')),
                     (uint8_t)(cell.column + (direction == 'R') - (direction == 'L'))};
}

// Moves a marble by one cell if it can move.
static bool nudge(const tl_board *board, char direction, tl_cell *marble, bool *dropped,
                  tl_cell other, bool other_dropped) {
    if (*dropped)
        return false;
    tl_cell next = neighbour(*marble, direction);
    if (board->cells[next.row][next.column] == '#')
        return false;
    if (!other_dropped && tl_cell_equal(next, other))
        return false;
    *marble = next;
    *dropped = tl_cell_equal(next, board->hole);
    return true;
}

tl_marbles tl_marble_tilt(const tl_board *board, tl_marbles marbles, char direction) {
    for (bool moving = true; moving;) {
        bool red_moved = nudge(board, direction, &marbles.red, &marbles.red_dropped, marbles.blue,
                               marbles.blue_dropped);
        bool blue_moved = nudge(board, direction, &marbles.blue, &marbles.blue_dropped, marbles.red,
                                marbles.red_dropped);
        moving = red_moved || blue_moved;
    }
    return marbles;
}

// NULL, or a format that takes the number of the tilt and its letter.
static const char *flaw_of_tilt(tl_marbles after, bool last) {
    if (after.blue_dropped)
        return after.red_dropped ? _("at tilt %zu (%c) both marbles drop")
                                 : _("at tilt %zu (%c) blue drops");
    if (after.red_dropped)
        return last ? NULL : _("at tilt %zu (%c) red drops, but the route goes on");
    return last ? _("at tilt %zu (%c) the route ends, but red has not dropped") : NULL;
}

bool tl_marble_replay(const void *input, tl_span route, tl_text *why) {
    const tl_board *board = input;
    tl_marbles marbles = {.red = board->red, .blue = board->blue};
    for (size_t i = 0; i < route.length; i++) {
        char direction = route.data[i];
        if (!direction || !strchr(MARBLE_DIRECTIONS, direction)) {
            if (why) {
                tl_text found = {0};
                tl_character_describe((tl_span){route.data + i, route.length - i}, &found);
                tl_text_format(why, _("at tilt %zu the route has %s, which is none of L, R, U, D"),
                               i + 1, tl_text_string(&found));
                tl_text_free(&found);
            }
            return false;
        }
        marbles = tl_marble_tilt(board, marbles, direction);
        const char *flaw = flaw_of_tilt(marbles, i + 1 == route.length);
        if (flaw && why)
            tl_text_format(why, flaw, i + 1, direction);
        if (flaw)
            return false;
    }
    return route.length > 0;
}
