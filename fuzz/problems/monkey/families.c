// The families of monkey cases, and the benchmark's workloads.
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/generate.h"
#include "fuzz/problems/monkey/parts.h"

#include <string.h>

static const int LARGEST_SIDE[TIER_COUNT] = {4, 8, 20, TL_MONKEY_SIDE};

static sketch open_grid(const case_request *request, dice *random, int least_side) {
    return sketch_new(choose_size(request, random, least_side, LARGEST_SIDE), '.');
}

// Mostly few enough jumps that they have to be spent with care.
static bool finish(sketch *grid, dice *random, void *input) {
    int most = roll_percent(random, 85)
                   ? lesser(1 + (grid->rows + grid->columns) / 5, TL_MONKEY_JUMPS)
                   : TL_MONKEY_JUMPS;
    monkey_from_sketch(input, roll_between(random, 0, most), grid);
    return true;
}

static bool make_uniform(const case_request *request, dice *random, void *input) {
    sketch grid = open_grid(request, random, 1);
    sketch_scatter(&grid, random, 0, 60, '#');
    return finish(&grid, random, input);
}

static bool make_open(const case_request *request, dice *random, void *input) {
    sketch grid = open_grid(request, random, 2);
    sketch_scatter(&grid, random, 0, 10, '#');
    return finish(&grid, random, input);
}

static bool make_maze(const case_request *request, dice *random, void *input) {
    sketch grid = open_grid(request, random, 3);
    sketch_maze(&grid, random, roll_between(random, 0, 15));
    return finish(&grid, random, input);
}

static bool make_strip(const case_request *request, dice *random, int length, int widest,
                       void *input) {
    sketch grid = sketch_new(
        request->size.rows ? request->size : (tl_size){roll_between(random, 1, widest), length},
        '.');
    sketch_scatter(&grid, random, 0, 25, '#');
    if (!request->size.rows && roll_percent(random, 50))
        sketch_turn(&grid, 4);
    return finish(&grid, random, input);
}

static bool make_thin(const case_request *request, dice *random, void *input) {
    return make_strip(request, random, roll_between(random, 1, LARGEST_SIDE[request->tier]), 2,
                      input);
}

static bool make_word_edge(const case_request *request, dice *random, void *input) {
    return make_strip(request, random, word_edge_side(random), 5, input);
}

static bool make_barriers(const case_request *request, dice *random, void *input) {
    sketch grid = open_grid(request, random, 3);
    sketch_scatter(&grid, random, 0, 12, '#');
    int barriers = 0;
    for (int row = grid.rows - 2; row > 0 && barriers < TL_MONKEY_JUMPS;
         row -= roll_between(random, 2, 4)) {
        memset(sketch_at(&grid, row, 0), '#', (size_t)grid.columns);
        barriers++;
    }
    if (!request->size.rows && roll_percent(random, 50))
        sketch_turn(&grid, 4);
    monkey_from_sketch(input, clamped(barriers + roll_between(random, -1, 1), 0, TL_MONKEY_JUMPS),
                       &grid);
    return true;
}

// Walls up the cells within `reach` rows and columns of the goal.
static void enclose_goal(sketch *grid, int reach) {
    for (int row = greater(grid->rows - 1 - reach, 0); row < grid->rows; row++)
        for (int column = greater(grid->columns - 1 - reach, 0); column < grid->columns; column++)
            *sketch_at(grid, row, column) = '#';
}

static bool make_last_jump(const case_request *request, dice *random, void *input) {
    sketch grid = open_grid(request, random, 4);
    sketch_scatter(&grid, random, 0, 20, '#');
    enclose_goal(&grid, 1);
    monkey_from_sketch(input, roll_between(random, 1, 3), &grid);
    return true;
}

static bool make_all_states(const case_request *request, dice *random, void *input) {
    sketch grid = open_grid(request, random, 1);
    sketch_scatter(&grid, random, 0, 2, '#');
    enclose_goal(&grid, roll_between(random, 1, 2));
    monkey_from_sketch(input, TL_MONKEY_JUMPS, &grid);
    return true;
}

static bool make_winding(const case_request *request, dice *random, void *input) {
    sketch grid = open_grid(request, random, 1);
    sketch_snake(&grid);
    if (grid.rows == grid.columns && roll_percent(random, 50))
        sketch_turn(&grid, 4);
    return finish(&grid, random, input);
}

const case_family monkey_families[] = {
    // xgettext: no-c-format
    {"uniform", N_("any size, 0 to 60% obstacles"), make_uniform, AT_ANY_SIZE},
    {"open", N_("few obstacles"), make_open, AT_ANY_SIZE},
    {"maze", N_("corridors, with walls to jump over"), make_maze, AT_ANY_SIZE},
    {"thin", N_("one or two rows or columns, down to 1x1"), make_thin, AT_ANY_SIZE},
    {"word-edge", N_("strips of length 63, 64, 65, 127, 128 or 129"), make_word_edge, AT_ANY_SIZE},
    {"barriers", N_("as many walls across as there are jumps, give or take one"), make_barriers,
     AT_ANY_SIZE},
    {"last-jump", N_("a goal that only a jump can reach, so one must be saved"), make_last_jump,
     AT_ANY_SIZE},
    {"all-states",
     N_("30 jumps and a goal that is hard or impossible to reach: 1.2 million states"),
     make_all_states, AT_FULL_SIZE},
    {"winding", N_("one long corridor, for recursion that goes too deep"), make_winding,
     AT_FULL_SIZE},
    {0},
};

const workload monkey_workloads[] = {
    {"open", N_("200x200, few obstacles"), make_open, {200, 200}, 8},
    {"open-tenth", N_("the same at 63x63"), make_open, {63, 63}, 48},
    {"open-medium", N_("the same at 32x32"), make_open, {32, 32}, 96},
    {"open-small", N_("the same at 16x16"), make_open, {16, 16}, 256},
    // xgettext: no-c-format
    {"uniform", N_("200x200, 0 to 60% obstacles"), make_uniform, {200, 200}, 8},
    {"maze", N_("200x200 mazes"), make_maze, {200, 200}, 8},
    {"thin", "2x200", make_thin, {2, 200}, 256},
    {"word-edge", "5x65", make_word_edge, {5, 65}, 256},
    {"barriers", N_("200x200 with 30 walls across"), make_barriers, {200, 200}, 4},
    {"last-jump", N_("200x200 with up to three jumps"), make_last_jump, {200, 200}, 8},
    {"all-states", N_("200x200 with 30 jumps"), make_all_states, {200, 200}, 4},
    {"winding", N_("200x200, one corridor"), make_winding, {200, 200}, 8},
    {0},
};
