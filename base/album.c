#include "base/album.h"

#include "base/memory.h"
#include "base/numbers.h"

enum { LONGEST_SIDE = 20, STEPS_AT_EACH_END = 20, STEPS_AROUND_THE_KEY = 2 };

picture *tl_album_add(tl_album *album, int rows, int columns, spot focus) {
    album->pictures = tl_reallocate(album->pictures, album->count + 1, sizeof *album->pictures);
    picture *view = &album->pictures[album->count++];
    *view = (picture){.rows = lesser(rows, LONGEST_SIDE),
                      .columns = lesser(columns, LONGEST_SIDE),
                      .focus = focus};
    // The window moves by half its side, since one that follows every step hides the steps.
    int stride = LONGEST_SIDE / 2;
    view->corner =
        (spot){clamped((focus.row - stride / 2) / stride * stride, 0, rows - view->rows),
               clamped((focus.column - stride / 2) / stride * stride, 0, columns - view->columns)};
    album->is_cropped |= greater(rows, columns) > LONGEST_SIDE;
    return view;
}

bool tl_album_keeps(tl_album *album, int step, int last, int key) {
    bool keeps = step <= STEPS_AT_EACH_END || step >= last - STEPS_AT_EACH_END ||
                 abs(step - key) <= STEPS_AROUND_THE_KEY;
    album->is_abridged |= !keeps;
    return keeps;
}

void tl_album_free(tl_album *album) {
    for (size_t i = 0; i < album->count; i++) {
        tl_text_free(&album->pictures[i].caption);
        free(album->pictures[i].marks);
    }
    free(album->pictures);
    *album = (tl_album){0};
}

static bool shows(const picture *view, spot at) {
    int row = at.row - view->corner.row, column = at.column - view->corner.column;
    int rim = view->has_rim;
    return row >= -rim && row < view->rows + rim && column >= -rim && column < view->columns + rim;
}

static void add_mark(picture *view, picture_mark mark) {
    enum { BATCH = 64 };
    if (view->mark_count % BATCH == 0)
        view->marks = tl_reallocate(view->marks, view->mark_count + BATCH, sizeof *view->marks);
    view->marks[view->mark_count++] = mark;
}

void tl_picture_mark(picture *view, mark_look look, spot at, int number) {
    if (shows(view, at))
        add_mark(view, (picture_mark){look, at, at, number});
}

void tl_picture_line(picture *view, mark_look look, spot from, spot to) {
    if (shows(view, from) && shows(view, to) && (from.row != to.row || from.column != to.column))
        add_mark(view, (picture_mark){look, from, to, 0});
}
