// The monkey's path, with its jumps.
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "solver/monkey/parts.h"

enum { MOVES_TOLD = 12, MOST_SCENES = 12, LARGEST_DRAWN_SIDE = 30 };

static bool leads_to(monkey_state before, monkey_state after) {
    int down = after.row - before.row, across = after.column - before.column;
    return before.moves + 1 == after.moves &&
           down * down + across * across == (after.jumps == before.jumps ? 1 : 5) &&
           (after.jumps == before.jumps || after.jumps == before.jumps + 1);
}

monkey_state *tl_monkey_path(const monkey_search *search, int goal) {
    int moves = search->queue[goal].moves;
    monkey_state *path = tl_allocate((size_t)moves + 1, sizeof *path);
    path[moves] = search->queue[goal];
    for (int place = goal, known = moves; known > 0; place--)
        if (leads_to(search->queue[place], path[known]))
            path[--known] = search->queue[place];
    return path;
}

// The path up to and including `moves`.
static void draw(const tl_monkey_case *field, const monkey_state *path, int moves,
                 tl_story *story) {
    bool jumped = moves > 0 && path[moves].jumps > path[moves - 1].jumps;
    char *cells =
        moves ? tl_story_scene(story, field->rows, field->columns,
                               jumped ? _("%d: jump") : _("%d: step"), moves)
              : tl_story_scene(story, field->rows, field->columns, "%s", C_("picture", "start"));
    for (int cell = 0; cell < field->rows * field->columns; cell++)
        cells[cell] = field->blocked[cell] ? '#' : '.';
    for (int i = 0; i <= moves; i++)
        cells[path[i].row * field->columns + path[i].column] =
            "oj@"[i == moves ? 2 : path[i + 1].jumps - path[i].jumps];
}

static void list_moves(const monkey_state *path, int moves, tl_text *out) {
    tl_text_add(out, "  (1, 1)");
    for (int i = 1; i <= lesser(moves, MOVES_TOLD); i++) {
        tl_text_add(out, i % 5 ? ", " : ",\n  ");
        tl_text_format(out,
                       path[i].jumps > path[i - 1].jumps ? _("jump (%d, %d)") : _("step (%d, %d)"),
                       path[i].row + 1, path[i].column + 1);
    }
    tl_text_format(out, moves > MOVES_TOLD ? _(", and %d more.\n") : ".\n", moves - MOVES_TOLD);
}

static void tell(const tl_monkey_case *field, const monkey_state *path, int moves,
                 tl_story *story) {
    tl_text_format(&story->words,
                   P_("The goal takes %d move. Jumps used: %d of %d.\n",
                      "The goal takes %d moves. Jumps used: %d of %d.\n", moves),
                   moves, path[moves].jumps, field->jumps);
    if (!story->album)
        list_moves(path, moves, &story->words);
}

void tl_monkey_draw(const tl_monkey_case *field, const monkey_state *path, int moves,
                    tl_story *story) {
    if (story->album)
        tl_monkey_illustrate(field, path, moves, story->album);
    if (story->album || greater(field->rows, field->columns) > LARGEST_DRAWN_SIDE)
        return;
    tl_text_add(&story->words, _("@ is the monkey; it stepped on from o and jumped from j.\n"));
    for (int i = moves < MOST_SCENES ? 0 : moves; i <= moves; i++)
        draw(field, path, i, story);
}

void tl_monkey_explain(const tl_problem *problem, const void *input, const char *route,
                       tl_story *story) {
    (void)problem;
    (void)route;
    const tl_monkey_case *field = input;
    monkey_search *search = tl_allocate(1, sizeof *search);
    int goal = tl_monkey_search(field, search), last = goal == TL_NO_WAY ? 0 : goal;
    monkey_state *path = tl_monkey_path(search, last);
    if (goal == TL_NO_WAY)
        tl_text_format(&story->words,
                       P_("There is no way to the bottom right with at most %d jump.\n",
                          "There is no way to the bottom right with at most %d jumps.\n",
                          field->jumps),
                       field->jumps);
    else
        tell(field, path, search->queue[last].moves, story);
    tl_monkey_draw(field, path, search->queue[last].moves, story);
    if (goal == TL_NO_WAY && story->album)
        tl_monkey_illustrate_reach(field, search, story->album);
    free(path);
    free(search);
}
