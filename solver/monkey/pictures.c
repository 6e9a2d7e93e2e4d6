// The monkey's path move by move, or all that it can reach.
#include "base/album.h"
#include "base/translation.h"
#include "solver/monkey/parts.h"

static spot place_of(monkey_state state) {
    return (spot){state.row, state.column};
}

static bool breaks_a_rule(const tl_monkey_case *field, const monkey_state *path, int move) {
    return move > 0 &&
           (field->blocked[path[move].row * field->columns + path[move].column] ||
            (path[move].jumps > path[move - 1].jumps && path[move].jumps > field->jumps));
}

static picture *draw_field(const tl_monkey_case *field, spot focus, tl_album *album) {
    album->legend[LOOK_WALL] = _("obstacle");
    album->legend[LOOK_GOAL] = _("the goal");
    album->legend[LOOK_WALKER] = _("the monkey");
    album->legend[LOOK_WAY] = _("a step");
    album->legend[LOOK_LEAP] = _("a knight's jump");
    album->legend[LOOK_REACHED] = _("can be reached");
    album->legend[LOOK_BREACH] = _("a rule is broken here");
    picture *view = tl_album_add(album, field->rows, field->columns, focus);
    for (int cell = 0; cell < field->rows * field->columns; cell++)
        if (field->blocked[cell])
            tl_picture_mark(view, LOOK_WALL, spot_of(cell, field->columns), 0);
    tl_picture_mark(view, LOOK_GOAL, (spot){field->rows - 1, field->columns - 1}, 0);
    return view;
}

static void draw_move(const tl_monkey_case *field, const monkey_state *path, int move,
                      tl_album *album) {
    monkey_state now = path[move];
    picture *view = draw_field(field, place_of(now), album);
    for (int i = 1; i <= move; i++) {
        tl_picture_line(view, path[i].jumps > path[i - 1].jumps ? LOOK_LEAP : LOOK_WAY,
                        place_of(path[i - 1]), place_of(path[i]));
        if (breaks_a_rule(field, path, i))
            tl_picture_mark(view, LOOK_BREACH, place_of(path[i]), 0);
    }
    tl_picture_mark(view, LOOK_WALKER, place_of(now), 0);
    if (move == 0)
        tl_text_format(&view->caption, _("The monkey starts on (1, 1). The goal is (%d, %d)."),
                       field->rows, field->columns);
    else
        tl_text_format(&view->caption,
                       now.jumps > path[move - 1].jumps
                           ? _("Move %d: a jump to (%d, %d). Jumps used: %d of %d.")
                           : _("Move %d: a step to (%d, %d). Jumps used: %d of %d."),
                       move, now.row + 1, now.column + 1, now.jumps, field->jumps);
    if (now.row == field->rows - 1 && now.column == field->columns - 1)
        tl_text_format(&view->caption, " %s", _("It is at the goal."));
}

void tl_monkey_illustrate(const tl_monkey_case *field, const monkey_state *path, int moves,
                          tl_album *album) {
    int breach = 0;
    while (breach < moves && !breaks_a_rule(field, path, breach))
        breach++;
    for (int move = 0; move <= moves; move++)
        if (tl_album_keeps(album, move, moves, breach))
            draw_move(field, path, move, album);
}

static bool was_reached(const tl_monkey_case *field, const monkey_search *search, int cell) {
    for (int jumps = 0; jumps <= field->jumps; jumps++)
        if (search->visited[cell * (field->jumps + 1) + jumps])
            return true;
    return false;
}

void tl_monkey_illustrate_reach(const tl_monkey_case *field, const monkey_search *search,
                                tl_album *album) {
    int cells = field->rows * field->columns;
    spot nearest = {0, 0};
    for (int cell = 0; cell < cells; cell++) {
        spot at = spot_of(cell, field->columns);
        if (at.row + at.column > nearest.row + nearest.column && was_reached(field, search, cell))
            nearest = at;
    }
    picture *view = draw_field(field, nearest, album);
    for (int cell = 0; cell < cells; cell++)
        if (was_reached(field, search, cell))
            tl_picture_mark(view, LOOK_REACHED, spot_of(cell, field->columns), 0);
    tl_text_add(&view->caption,
                _("The dots are the cells that the monkey can reach. The goal is not among them."));
}
