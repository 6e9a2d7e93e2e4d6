// Iterative deepening.
//
// Each round walks depth first to one level deeper than the last. A position is followed only at
// the least depth at which any round has met it, and only once a round. So a round that meets no
// new position proves that no later one will, which is what ends an unsolvable board.
#include "base/translation.h"
#include "solver/marble/parts.h"

#include <string.h>

enum { CELLS = TL_BOARD_SIDE * TL_BOARD_SIDE, DROPPED = 0 };

typedef struct {
    uint16_t depth; // Plus one, so that zero is "never met".
    uint16_t round;
} visit;

typedef struct {
    const char *cells;
    int round;
    bool met_new;
    char *route;
    bool row_in_use[CELLS]; // Rows of `visits` are cleared when red first comes there.
    visit visits[CELLS][CELLS];
} walk;

// Rolls one marble, with the other as an obstacle.
static int roll(const char *cells, int cell, int step, int obstacle) {
    while (cells[cell + step] != '#' && cell + step != obstacle) {
        cell += step;
        if (cells[cell] == 'O')
            return DROPPED;
    }
    return cell;
}

static bool worth_following(walk *state, int red, int blue, int depth) {
    if (!state->row_in_use[red])
        memset(state->visits[red], 0, sizeof state->visits[red]);
    state->row_in_use[red] = true;
    visit *known = &state->visits[red][blue];
    if (known->depth && (known->depth <= depth || known->round == state->round))
        return false;
    state->met_new |= known->depth == 0;
    *known = (visit){(uint16_t)(depth + 1), (uint16_t)state->round};
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the longest shortest route.
static bool find_simpler_case(walk *state, int red, int blue, int depth) {
    static const int steps[4] = {-1, 1, -TL_BOARD_SIDE, TL_BOARD_SIDE};
    if (!worth_following(state, red, blue, depth) || depth == state->round)
        return false;
    for (int direction = 0; direction < 4; direction++) {
        int step = steps[direction], new_red = red, new_blue = blue;
        bool red_leads = (red > blue) == (step > 0);
        if (red_leads)
            new_red = roll(state->cells, red, step, blue);
        new_blue = roll(state->cells, blue, step, new_red);
        if (!red_leads)
            new_red = roll(state->cells, red, step, new_blue);
        if (new_blue == DROPPED)
            continue;
        if (new_red == DROPPED || find_simpler_case(state, new_red, new_blue, depth + 1)) {
            if (state->route)
                state->route[depth] = MARBLE_DIRECTIONS[direction];
            return true;
        }
    }
    return false;
}

static int search(const tl_board *board, int limit, char *route) {
    walk state;
    state.cells = (const char *)board->cells;
    state.route = route;
    state.met_new = true;
    memset(state.row_in_use, 0, sizeof state.row_in_use);
    int red = board->red.row * TL_BOARD_SIDE + board->red.column;
    int blue = board->blue.row * TL_BOARD_SIDE + board->blue.column;
    for (state.round = 1; state.round <= limit && state.met_new; state.round++) {
        state.met_new = false;
        if (find_simpler_case(&state, red, blue, 0)) {
            if (route)
                route[state.round] = '\0';
            return state.round;
        }
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    marble_answer_by(search, call->problem, input, answer);
}

const tl_solver tl_marble_iddfs = {
    .name = "iddfs",
    .summary = N_("iterative deepening that stops when a round meets nothing new"),
    .solve = solve,
};
