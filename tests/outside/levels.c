// An outside solver: marks which positions can be reached after each number of tilts.
#include <tiltlab/extend.h>
#include <tiltlab/marble.h>

enum { LIMIT = 10 };

static int search(const tl_board *board) {
    tl_marbles positions[TL_MARBLE_STATES] = {{.red = board->red, .blue = board->blue}};
    bool seen[TL_BOARD_SIDE][TL_BOARD_SIDE][TL_BOARD_SIDE][TL_BOARD_SIDE] = {{{{false}}}};
    for (int tilts = 1, first = 0, count = 1; tilts <= LIMIT; tilts++) {
        for (int end = count; first < end; first++) {
            for (const char *direction = "UDLR"; *direction; direction++) {
                tl_marbles next = tl_marble_tilt(board, positions[first], *direction);
                bool *known = &seen[next.red.row][next.red.column][next.blue.row][next.blue.column];
                if (next.red_dropped && !next.blue_dropped)
                    return tilts;
                if (!next.blue_dropped && !*known)
                    positions[count++] = next;
                *known = true;
            }
        }
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    tl_marble_answer(call->problem, search(input), answer);
}

const tl_solver levels = {.name = "levels", .summary = "one level at a time", .solve = solve};
