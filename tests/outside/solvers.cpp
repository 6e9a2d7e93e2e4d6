// An outside solver in C++, and the list of this project's solvers.
#include <tiltlab/extend.h>
#include <tiltlab/tiltlab.h>

#include <array>
#include <string_view>

extern "C" const tl_solver levels;

namespace {

constexpr std::string_view DIRECTIONS = "UDLR";
constexpr size_t CELLS = size_t{TL_BOARD_SIDE} * TL_BOARD_SIDE;

size_t number_of(tl_cell cell) {
    return size_t{cell.row} * TL_BOARD_SIDE + cell.column;
}

struct search {
    const tl_board *board;
    int allowed = TL_MARBLE_CAP, best = TL_NO_WAY;
    std::array<uint8_t, CELLS * CELLS> reached_in{};
};

// Goes on from a position only if it was never reached in as few tilts.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the tilts that are allowed.
void explore(search &state, tl_marbles marbles, int tilts) {
    uint8_t &earlier = state.reached_in[number_of(marbles.red) * CELLS + number_of(marbles.blue)];
    if (tilts > state.allowed || (earlier != 0 && earlier <= tilts))
        return;
    earlier = static_cast<uint8_t>(tilts);
    for (char direction : DIRECTIONS) {
        tl_marbles next = tl_marble_tilt(state.board, marbles, direction);
        if (next.blue_dropped)
            continue;
        if (next.red_dropped) {
            state.best = tilts;
            state.allowed = tilts - 1;
            return;
        }
        explore(state, next, tilts + 1);
    }
}

void solve(const tl_call *call, const void *input, tl_answer *answer) {
    search state{static_cast<const tl_board *>(input)};
    explore(state, {state.board->red, state.board->blue, false, false}, 1);
    tl_marble_answer(call->problem, state.best, answer);
}

const tl_solver depth_first = {"depth-first", "one route at a time", solve};

} // namespace

const tl_registration tl_extra_solvers[] = {{&tl_marble, &depth_first}, {&tl_marble, &levels}, {}};
