// Changes to a marble board that keep it legal: mutations, symmetries and shrink steps.
#include "fuzz/problems/marble/canvas.h"
#include "fuzz/problems/marble/parts.h"

void marble_transform(const void *input, int way, void *image) {
    sketch inside = board_to_sketch(input);
    sketch_turn(&inside, way);
    board_from_sketch(&inside, image);
    sketch_free(&inside);
}

void marble_mutate(void *input, dice *random) {
    tl_board *board = input;
    int kind = roll_below(random, 16);
    if (kind == 0) {
        marble_transform(board, roll_between(random, 1, 7), board);
    } else if (kind < 8) {
        sketch inside = board_to_sketch(board);
        sketch_mutate(&inside, random, 1, TL_BOARD_SIDE - 2);
        board_from_sketch(&inside, board); // A cut through a piece leaves the board as it was.
        sketch_free(&inside);
    } else {
        canvas draft = {pack_board(board), board->rows - 2, board->columns - 2};
        canvas_tweak(&draft, random);
        canvas_to_board(&draft, board);
    }
}

static bool is_piece(char cell) {
    return cell != '.' && cell != '#';
}

// Cuts one line, numbered through the rows and then the columns. With a `shift` of 1 or -1 the
// pieces on it first move to the next line on that side.
static bool cut_line(sketch *inside, int line, int shift) {
    sketch_axis axis = line < inside->rows ? ROWS : COLUMNS;
    int place = axis == ROWS ? line : line - inside->rows, side = sketch_side(inside, axis);
    if (side == 1 || place + shift < 0 || place + shift >= side)
        return false;
    int moved = 0;
    for (int i = 0; shift && i < sketch_area(inside) / side; i++) {
        char *from = axis == ROWS ? sketch_at(inside, place, i) : sketch_at(inside, i, place);
        if (is_piece(*from)) {
            from[axis == ROWS ? shift * inside->columns : shift] = *from;
            moved++;
        }
    }
    sketch_cut(inside, axis, (stretch){place, 1});
    return moved || !shift;
}

static bool move_piece_back(sketch *inside, char piece, int cell) {
    int now = sketch_find(inside, piece);
    if (cell >= now || inside->cells[cell] != '.')
        return false;
    inside->cells[now] = '.';
    inside->cells[cell] = piece;
    return true;
}

// A wall that comes or goes can make up for the line that was cut.
static bool cut_line_and_toggle(sketch *inside, int line, int cell) {
    if (!cut_line(inside, line, 0) || cell >= sketch_area(inside) || is_piece(inside->cells[cell]))
        return false;
    inside->cells[cell] = inside->cells[cell] == '#' ? '.' : '#';
    return true;
}

// Simpler means fewer cells, then fewer walls, then pieces nearer the top left.
static step_outcome take_step(sketch *inside, size_t step) {
    int area = sketch_area(inside), lines = inside->rows + inside->columns, choice = 0;
    sketch_axis axis = ROWS;
    stretch cut;
    bool taken = true;
    if (sketch_step_cut(inside, &step, &axis, &cut))
        sketch_cut(inside, axis, cut);
    else if (step_among(&step, 2 * lines, &choice))
        taken = cut_line(inside, choice / 2, choice % 2 ? 1 : -1);
    else if (sketch_step_clear(inside, &step, '#', &taken))
        return taken ? STEP_TAKEN : STEP_SKIPPED;
    else if (step_among(&step, 3 * area, &choice))
        taken = move_piece_back(inside, "ORB"[choice / area], choice % area);
    else if (step_among(&step, lines * area, &choice))
        taken = cut_line_and_toggle(inside, choice / area, choice % area);
    else
        return STEPS_ENDED;
    return taken ? STEP_TAKEN : STEP_SKIPPED;
}

step_outcome marble_shrink(const void *input, size_t step, void *simpler) {
    sketch inside = board_to_sketch(input);
    step_outcome outcome = take_step(&inside, step);
    if (outcome == STEP_TAKEN && !board_from_sketch(&inside, simpler))
        outcome = STEP_SKIPPED;
    sketch_free(&inside);
    return outcome;
}
