#include "fuzz/problems/monkey/model.h"

#include "base/numbers.h"
#include "solver/grid.h"

#include <string.h>

typedef struct {
    const tl_monkey_case *field;
    const mistake_set *mistakes;
    monkey_search *search;
    int rows, columns; // As they were read.
    int allowed, layers, tail;
} model;

static bool is_open(const model *game, int row, int column) {
    return !game->field->blocked[row * game->columns + column];
}

static bool may_move(const model *game, monkey_state from, int move) {
    int row = from.row + MOVE_ROW[move], column = from.column + MOVE_COLUMN[move];
    if (!grid_contains(game->rows, game->columns, row, column))
        return false;
    if (move < MONKEY_STEPS)
        return is_open(game, row, column) && (!makes(game->mistakes, ONLY_RIGHT_AND_DOWN) ||
                                              MOVE_ROW[move] + MOVE_COLUMN[move] > 0);
    if (from.jumps >= game->allowed ||
        (makes(game->mistakes, MISSING_JUMP) &&
         move == MONKEY_MOVES - 1 - game->mistakes->ways[MISSING_JUMP]) ||
        (makes(game->mistakes, JUMP_NEEDS_ROOM) &&
         !is_open(game, from.row + MOVE_ROW[move] / 2, from.column + MOVE_COLUMN[move] / 2)))
        return false;
    return is_open(game, row, column) || makes(game->mistakes, LANDS_ON_OBSTACLE);
}

static void visit(model *game, monkey_state state, bool by_jump) {
    int layer = makes(game->mistakes, TWO_GRIDS) ? by_jump : state.jumps;
    if (makes(game->mistakes, VISITED_WITHOUT_JUMPS))
        layer = 0;
    // A stride that is too long wastes room and does no harm.
    int stride =
        makes(game->mistakes, VISITED_STRIDE) ? lesser(game->rows, game->columns) : game->columns;
    bool *visited =
        &game->search->visited[(state.row * stride + state.column) * game->layers + layer];
    if (!*visited)
        game->search->queue[game->tail++] = state;
    *visited = true;
}

static bool is_goal(const model *game, monkey_state state) {
    return state.row == game->rows - 1 && state.column == game->columns - 1 &&
           (!makes(game->mistakes, SINGLE_CELL) || state.moves > 0) &&
           (!makes(game->mistakes, ALL_JUMPS_NEEDED) || state.jumps == game->allowed);
}

static int search(model *game) {
    const uint8_t *ways = game->mistakes->ways;
    bool steps_first = ways[VISITED_WITHOUT_JUMPS] || ways[TWO_GRIDS] || ways[VISITED_STRIDE];
    visit(game, (monkey_state){0, 0, 0, 0}, false);
    for (int head = 0; head < game->tail; head++) {
        monkey_state now = game->search->queue[head];
        if (is_goal(game, now))
            return now.moves;
        bool jumped = false;
        for (int turn = 0; turn < MONKEY_MOVES; turn++) {
            int move = steps_first ? turn : MONKEY_MOVES - 1 - turn;
            bool jump = move >= MONKEY_STEPS;
            if (!may_move(game, now, move) ||
                (!jump && jumped && makes(game->mistakes, GREEDY_JUMPS)))
                continue;
            jumped |= jump;
            visit(game,
                  (monkey_state){(uint8_t)(now.row + MOVE_ROW[move]),
                                 (uint8_t)(now.column + MOVE_COLUMN[move]),
                                 (uint8_t)(now.jumps + jump), now.moves + 1},
                  jump);
        }
    }
    return TL_NO_WAY;
}

void monkey_model_solve(const tl_call *call, const mistake_set *mistakes, const void *input,
                        tl_answer *answer) {
    model game = {.field = input, .mistakes = mistakes, .search = call->scratch};
    bool swapped = makes(mistakes, HEIGHT_READ_FIRST);
    game.rows = swapped ? game.field->columns : game.field->rows;
    game.columns = swapped ? game.field->rows : game.field->columns;
    int area = game.rows * game.columns;
    game.allowed = game.field->jumps + (makes(game.mistakes, ONE_JUMP_TOO_MANY)) -
                   (makes(game.mistakes, ONE_JUMP_TOO_FEW));
    game.allowed = clamped(game.allowed, 0, MONKEY_STATES / area - 1);
    game.layers = greater(game.allowed + 1, 2);
    memset(game.search->visited, 0, (size_t)area * (size_t)game.layers);
    tl_answer_set(answer, search(&game));
}
