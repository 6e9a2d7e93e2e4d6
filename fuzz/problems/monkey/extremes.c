// The monkey cases at the extremes.
#include "fuzz/lab.h"
#include "fuzz/problems/monkey/parts.h"

#include <string.h>

// The only way through takes each of the four steps and the eight jumps. On a random grid a jump
// back towards the start is hardly ever needed, so a slip in a table of jumps would go unseen.
// clang-format off
static const char EVERY_MOVE[] =
    "..#.#.#.#"
    "#.#####.#"
    "####.###."
    "###.#####"
    ".#####..#"
    "##.#.####"
    "#.#######"
    "##.#.####"
    ".###.#...";
// clang-format on

static bool make_every_move(const case_request *request, dice *random, void *input) {
    sketch grid = sketch_new(request->size, '.');
    memcpy(grid.cells, EVERY_MOVE, sizeof EVERY_MOVE - 1);
    sketch_turn(&grid, 4 * roll_below(random, 2));
    monkey_from_sketch(input, TL_MONKEY_JUMPS, &grid);
    return true;
}

const extreme_case monkey_extremes[] = {
    {"every-move", {9, 9}, make_every_move},
    {"wide", {4, 200}, .family = "open"},
    {"tall", {200, 4}, .family = "open"},
    {"most-barriers", {200, 6}, .family = "barriers"},
    {0},
};
