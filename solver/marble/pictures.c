// One tilt as a picture. Its direction is a word and an arrow, since R is also a marble.
#include "base/album.h"
#include "base/translation.h"
#include "solver/marble/parts.h"

static spot place_of(tl_cell cell) {
    return (spot){cell.row, cell.column};
}

static picture *draw(const tl_board *board, tl_marbles before, tl_marbles after, tl_album *album) {
    album->legend[LOOK_WALL] = _("wall");
    album->legend[LOOK_HOLE] = _("the hole");
    album->legend[LOOK_RED] = _("the red marble");
    album->legend[LOOK_BLUE] = _("the blue marble");
    album->legend[LOOK_WAY] = _("rolled in this tilt");
    picture *view = tl_album_add(album, board->rows, board->columns, place_of(after.red));
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        spot at = spot_of(cell, board->columns);
        char ground = board->cells[at.row][at.column];
        if (ground == '#' || ground == 'O')
            tl_picture_mark(view, ground == '#' ? LOOK_WALL : LOOK_HOLE, at, 0);
    }
    tl_picture_line(view, LOOK_WAY, place_of(before.red), place_of(after.red));
    tl_picture_line(view, LOOK_WAY, place_of(before.blue), place_of(after.blue));
    if (!before.red_dropped)
        tl_picture_mark(view, LOOK_RED, place_of(after.red), 0);
    if (!before.blue_dropped)
        tl_picture_mark(view, LOOK_BLUE, place_of(after.blue), 0);
    return view;
}

void tl_marble_illustrate_start(const tl_board *board, tl_album *album) {
    tl_marbles marbles = {.red = board->red, .blue = board->blue};
    tl_text_add(&draw(board, marbles, marbles, album)->caption, _("The start."));
}

void tl_marble_illustrate_tilt(const tl_board *board, const marble_tilt *tilt, tl_album *album) {
    static const char *const arrows[] = {"←", "→", "↑", "↓"};
    const char *words[] = {C_("tilt", "left"), C_("tilt", "right"), C_("tilt", "up"),
                           C_("tilt", "down")};
    ptrdiff_t way = strchr(MARBLE_DIRECTIONS, tilt->direction) - MARBLE_DIRECTIONS;
    tl_text *caption = &draw(board, tilt->before, tilt->after, album)->caption;
    tl_text_format(caption,
                   tilt->is_correction
                       ? _("By the rules, tilt %d (%s %s) would end like this instead.")
                       : _("Tilt %d: %s %s."),
                   tilt->number, arrows[way], words[way]);
    bool red = tilt->after.red_dropped && !tilt->before.red_dropped,
         blue = tilt->after.blue_dropped && !tilt->before.blue_dropped;
    if (red || blue)
        tl_text_format(caption, " %s",
                       !blue ? _("Red drops.")
                       : red ? _("Both marbles drop.")
                             : _("Blue drops."));
}
