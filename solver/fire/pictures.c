// The runner's way second by second, up to the step off the map or the dead end.
#include "base/album.h"
#include "base/translation.h"
#include "solver/fire/timeline.h"
#include "solver/grid.h"

// The map at one second, and the way up to its step `steps`.
static picture *draw(const fire_timeline *times, const int *way, int steps, int second,
                     tl_album *album) {
    int columns = times->columns;
    picture *view = tl_album_add(album, times->rows, columns, spot_of(way[steps], columns));
    view->has_rim = true;
    for (int i = 0; i < view->rows * view->columns; i++) {
        spot at = {view->corner.row + i / view->columns, view->corner.column + i % view->columns};
        int cell = at.row * columns + at.column;
        if (times->cells[cell] == '#')
            tl_picture_mark(view, LOOK_WALL, at, 0);
        else if (times->burns[cell] <= second)
            tl_picture_mark(view, LOOK_FIRE, at, 0);
    }
    for (int i = 0; i < steps; i++)
        tl_picture_line(view, LOOK_WAY, spot_of(way[i], columns), spot_of(way[i + 1], columns));
    return view;
}

static void draw_second(const fire_timeline *times, const int *way, int second, tl_album *album) {
    picture *view = draw(times, way, second, second, album);
    int row = view->focus.row + 1, column = view->focus.column + 1,
        burns = times->burns[way[second]];
    tl_picture_mark(view, LOOK_WALKER, view->focus, 0);
    if (burns == FIRE_NEVER) {
        tl_text_format(&view->caption, _("At %d s the runner is on (%d, %d), which never burns."),
                       second, row, column);
        return;
    }
    tl_text_format(&view->caption, _("At %d s the runner is on (%d, %d), which ignites at %d s."),
                   second, row, column, burns);
    if (burns <= second)
        tl_picture_mark(view, LOOK_BREACH, view->focus, 0);
}

static void draw_escape(const fire_timeline *times, const int *way, int last, tl_album *album) {
    picture *view = draw(times, way, last, last + 1, album);
    spot outside = view->focus;
    for (int i = 0; grid_contains(times->rows, times->columns, outside.row, outside.column); i++)
        outside = (spot){view->focus.row + STEP_ROW[i], view->focus.column + STEP_COLUMN[i]};
    tl_picture_line(view, LOOK_WAY, view->focus, outside);
    tl_picture_mark(view, LOOK_WALKER, outside, 0);
    tl_text_format(&view->caption, _("At %d s the runner steps off the map, and is out."),
                   last + 1);
}

static void draw_dead_end(const fire_timeline *times, const int *way, int last, tl_album *album) {
    picture *view = draw(times, way, last, last + 1, album);
    for (int cell = 0; cell < times->rows * times->columns; cell++)
        if (times->arrives[cell] != FIRE_NEVER)
            tl_picture_mark(view, LOOK_REACHED, spot_of(cell, times->columns), 0);
    tl_picture_mark(view, LOOK_WALKER, view->focus, 0);
    tl_text_format(&view->caption,
                   _("At %d s no new cell is left to run to. None of those that can be reached is "
                     "on the border, so there is no way out."),
                   last + 1);
}

void tl_fire_illustrate(const fire_timeline *times, const int *way, int last, tl_album *album) {
    album->legend[LOOK_WALL] = _("wall");
    album->legend[LOOK_FIRE] = _("fire");
    album->legend[LOOK_WALKER] = _("the runner");
    album->legend[LOOK_WAY] = _("the way so far");
    album->legend[LOOK_REACHED] = _("can be reached before the fire");
    album->legend[LOOK_BREACH] = _("a rule is broken here");
    int burnt = 0;
    while (burnt < last && times->burns[way[burnt]] > burnt)
        burnt++;
    for (int second = 0; second <= last; second++)
        if (tl_album_keeps(album, second, last, burnt))
            draw_second(times, way, second, album);
    spot end = spot_of(way[last], times->columns);
    if (grid_border_has(times->rows, times->columns, end.row, end.column))
        draw_escape(times, way, last, album);
    else
        draw_dead_end(times, way, last, album);
}
