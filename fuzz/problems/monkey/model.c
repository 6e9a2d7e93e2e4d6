#include "fuzz/problems/monkey/model.h"

#include "base/numbers.h"
#include "solver/grid.h"

#include <string.h>

typedef struct {
    const tl_monkey_case *field;
    monkey_mistake mistake;
    monkey_search *search;
    int allowed, layers, tail;
} model;

static bool is_open(const tl_monkey_case *field, int row, int column) {
    return !field->blocked[row * field->columns + column];
}

static bool may_move(const model *game, monkey_state from, int move) {
    const tl_monkey_case *field = game->field;
    int row = from.row + MOVE_ROW[move], column = from.column + MOVE_COLUMN[move];
    if (!grid_contains(field->rows, field->columns, row, column))
        return false;
    if (move < MONKEY_STEPS)
        return is_open(field, row, column) &&
               (game->mistake != ONLY_RIGHT_AND_DOWN || MOVE_ROW[move] + MOVE_COLUMN[move] > 0);
    if (from.jumps >= game->allowed ||
        (game->mistake == MISSING_JUMP && move == MONKEY_MOVES - 1) ||
        (game->mistake == JUMP_NEEDS_ROOM &&
         !is_open(field, from.row + MOVE_ROW[move] / 2, from.column + MOVE_COLUMN[move] / 2)))
        return false;
    return is_open(field, row, column) || game->mistake == LANDS_ON_OBSTACLE;
}

static void visit(model *game, monkey_state state, bool by_jump) {
    int layer = game->mistake == TWO_GRIDS ? by_jump : state.jumps;
    if (game->mistake == VISITED_WITHOUT_JUMPS)
        layer = 0;
    bool *visited =
        &game->search
             ->visited[(state.row * game->field->columns + state.column) * game->layers + layer];
    if (!*visited)
        game->search->queue[game->tail++] = state;
    *visited = true;
}

static bool is_goal(const model *game, monkey_state state) {
    return state.row == game->field->rows - 1 && state.column == game->field->columns - 1 &&
           (game->mistake != SINGLE_CELL || state.moves > 0) &&
           (game->mistake != ALL_JUMPS_NEEDED || state.jumps == game->allowed);
}

static int search(model *game) {
    visit(game, (monkey_state){0, 0, 0, 0}, false);
    for (int head = 0; head < game->tail; head++) {
        monkey_state now = game->search->queue[head];
        if (is_goal(game, now))
            return now.moves;
        bool jumped = false;
        for (int move = MONKEY_MOVES - 1; move >= 0; move--) {
            bool jump = move >= MONKEY_STEPS;
            if (!may_move(game, now, move) || (!jump && jumped && game->mistake == GREEDY_JUMPS))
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

void monkey_model_solve(const tl_call *call, const void *input, tl_answer *answer) {
    model game = {
        .field = input, .mistake = (monkey_mistake)call->solver->variant, .search = call->scratch};
    int area = game.field->rows * game.field->columns;
    game.allowed = game.field->jumps + (game.mistake == ONE_JUMP_TOO_MANY) -
                   (game.mistake == ONE_JUMP_TOO_FEW);
    game.allowed = clamped(game.allowed, 0, MONKEY_STATES / area - 1);
    game.layers = greater(game.allowed + 1, 2);
    memset(game.search->visited, 0, (size_t)area * (size_t)game.layers);
    tl_answer_set(answer, search(&game));
}
