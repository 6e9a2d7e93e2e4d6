// The plainest search: all four tilts from every position, each played by the letter of the rules.
#include "base/translation.h"
#include "solver/marble/parts.h"

typedef struct {
    tl_marbles marbles;
    char direction;
    int tilts;
    int parent;
} position;

static int number_of(tl_cell cell) {
    return cell.row * TL_BOARD_SIDE + cell.column;
}

static int write_route(const position *positions, position last, char *route) {
    route[last.tilts] = '\0';
    for (position step = last; step.tilts > 0; step = positions[step.parent])
        route[step.tilts - 1] = step.direction;
    return last.tilts;
}

int tl_marble_shortest_route(const tl_board *board, int limit, char *route) {
    bool seen[TL_BOARD_SIDE * TL_BOARD_SIDE][TL_BOARD_SIDE * TL_BOARD_SIDE] = {{false}};
    position positions[TL_MARBLE_STATES];
    int count = 1;
    positions[0] = (position){.marbles = {.red = board->red, .blue = board->blue}};
    seen[number_of(board->red)][number_of(board->blue)] = true;
    for (int i = 0; i < count && positions[i].tilts < limit; i++) {
        for (const char *direction = MARBLE_DIRECTIONS; *direction; direction++) {
            tl_marbles after = tl_marble_tilt(board, positions[i].marbles, *direction);
            position next = {after, *direction, positions[i].tilts + 1, i};
            if (after.blue_dropped)
                continue;
            if (after.red_dropped)
                return route ? write_route(positions, next, route) : next.tilts;
            bool *known = &seen[number_of(after.red)][number_of(after.blue)];
            if (!*known)
                positions[count++] = next;
            *known = true;
        }
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    marble_answer_by(tl_marble_shortest_route, call->problem, input, answer);
}

const tl_solver tl_marble_reference = {
    .name = "reference",
    .summary =
        N_("the rules read literally: marbles nudged a cell at a time, all four tilts tried"),
    .solve = solve,
};
