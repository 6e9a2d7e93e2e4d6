// Iterative deepening with a lower bound (IDA*).
//
// Each round walks depth first, and turns back where the tilts made and those that red still needs
// (lanes.h) come to more than the round allows. The next round allows the least such sum. A
// position is followed only at the least depth at which any round has met it, and only once a
// round. So on a board with no way, some round never turns back for the bound, and is the last.
//
// It is a check on the other solvers: it shares no code or table with them, and tries all four
// tilts.
#include "base/numbers.h"
#include "base/translation.h"
#include "solver/marble/lanes.h"
#include "solver/marble/parts.h"

#include <string.h>

enum { DROPPED = 0 };

// A visit:  | board: 6 | TL_MARBLE_NO_CAP - depth: 13 | allowed: 13 |
// One that is worth following is greater than the last: on a later board, or less deep, or as deep
// in a later round.
enum { ONE_LESS_DEEP = 1 << 13, ONE_BOARD = 1 << 26 };

// It is kept from board to board, and starts as `{0}`.
typedef struct {
    lane_map lanes;
    int hole;
    int allowed, next_allowed; // Tilts, in this round and the next.
    char route[TL_MARBLE_NO_CAP];
    uint32_t board;
    uint32_t visits[CELLS][CELLS];
} walk;

typedef struct {
    int red, blue;
} position;

// Where a marble would end if it were alone.
static inline int roll(const walk *state, int axis, bool forward, int cell) {
    const uint8_t *lane_of = state->lanes.lane_of[axis];
    bool drops = (lane_of[cell] == lane_of[state->hole]) & ((state->hole > cell) == forward);
    return drops ? DROPPED : state->lanes.ends[forward][lane_of[cell]];
}

// Marbles that would end in one cell collide, and the one behind stops short.
static inline position tilt(const walk *state, int axis, bool forward, position from) {
    position to = {roll(state, axis, forward, from.red), roll(state, axis, forward, from.blue)};
    int step = forward ? STEP_ALONG[axis] : -STEP_ALONG[axis];
    bool collide = (to.red == to.blue) & (to.red != DROPPED),
         red_leads = (from.red > from.blue) == forward;
    return (position){to.red - (collide & !red_leads) * step,
                      to.blue - (collide & red_leads) * step};
}

// Also records the visit.
static inline bool worth_following(walk *state, position now, int depth) {
    uint32_t *known = &state->visits[now.red][now.blue], before = *known;
    uint32_t visit =
        state->board + (uint32_t)((TL_MARBLE_NO_CAP - depth) * ONE_LESS_DEEP + state->allowed);
    *known = visit > before ? visit : before;
    return (visit > before) & (now.blue != DROPPED);
}

// Whether the round allows for a win that goes on with a tilt along this axis.
static inline bool is_within_bound(walk *state, int axis, int red, int depth) {
    int needed = depth + state->lanes.least_tilts[state->lanes.lane_of[axis][red]];
    if (needed <= state->allowed)
        return true;
    state->next_allowed = lesser(state->next_allowed, needed);
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the round allows.
static bool wins_from(walk *state, position from, int depth) {
#pragma GCC unroll 2
    for (int axis = ALONG_ROW; axis <= ALONG_COLUMN; axis++) {
        if (!is_within_bound(state, axis, from.red, depth))
            continue;
#pragma GCC unroll 2
        for (int forward = 0; forward < 2; forward++) {
            position to = tilt(state, axis, forward, from);
            if ((to.red == DROPPED && to.blue != DROPPED) ||
                (worth_following(state, to, depth + 1) && wins_from(state, to, depth + 1))) {
                state->route[depth] = MARBLE_DIRECTIONS[2 * axis + forward];
                return true;
            }
        }
    }
    return false;
}

static int search(walk *state, const tl_board *board, int limit) {
    state->board += ONE_BOARD;
    if (state->board == 0)
        memset(state->visits, 0, sizeof state->visits);
    state->hole = cell_number(board->hole);
    map_lanes(&state->lanes, board, state->hole);
    position start = {cell_number(board->red), cell_number(board->blue)};
    for (state->allowed = 0; state->allowed <= limit; state->allowed = state->next_allowed) {
        state->next_allowed = HOPELESS;
        worth_following(state, start, 0);
        if (wins_from(state, start, 0))
            return state->allowed;
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    walk *state = call->scratch;
    int tilts = search(state, input, tl_marble_limit(call->problem));
    tl_marble_answer(call->problem, tilts, answer);
    if (tl_marble_asks_route(call->problem) && tilts != TL_NO_WAY) {
        memcpy(answer->route, state->route, (size_t)tilts);
        answer->route[tilts] = '\0';
    }
}

const tl_solver tl_marble_iddfs = {
    .name = "iddfs",
    .summary = N_("iterative deepening under a lower bound on the tilts that red needs"),
    .solve = solve,
    .scratch_size = sizeof(walk),
};
