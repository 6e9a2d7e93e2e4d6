// The catalogue of mistakes in monkey solutions.
#include "fuzz/problems/monkey/model.h"
#include "fuzz/problems/monkey/parts.h"

static void write_height_first(tl_span input, tl_text *out) {
    for (int line = 1; input.length; line++)
        append_line(tl_span_line(&input), line == 2, out);
}

// From the last of the moves backwards.
static const char *const JUMPS[MONKEY_MOVES - MONKEY_STEPS] = {
    "namely two down and one right", "namely two down and one left",
    "namely one down and two right", "namely one down and two left",
    "namely one up and two right",   "namely one up and two left",
    "namely two up and one right",   "namely two up and one left"};

SOLVE_WITH_OWN_MISTAKE(solve, monkey_model_solve)

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = solve,                                                                     \
               .variant = (mistake),                                                               \
               .scratch_size = sizeof(monkey_search)}

const known_fault monkey_faults[] = {
    {FAULT("visited-without-jumps", VISITED_WITHOUT_JUMPS,
           "the visited set ignores the jumps used"),
     .advice = "Reaching a cell later but with more jumps left can be the only way: make the jump "
               "count part of the state.",
     .ways = MOVE_ORDERS},
    {FAULT("two-grids", TWO_GRIDS, "there is one visited grid for steps and one for jumps"),
     .advice = "How a cell was reached does not matter, but how many jumps are left does: keep a "
               "layer for each count.",
     .ways = MOVE_ORDERS},
    {FAULT("greedy-jumps", GREEDY_JUMPS, "the monkey jumps whenever it can"),
     .advice = "Try the four steps from every state, even while jumps are left."},
    {FAULT("single-cell", SINGLE_CELL, "the goal is noticed only after a move"),
     .advice = "On a 1x1 grid the monkey is already there: the answer is 0."},
    {FAULT("one-jump-too-many", ONE_JUMP_TOO_MANY, "one jump too many is allowed"),
     .advice = "Jump only while fewer than K jumps have been used."},
    {FAULT("one-jump-too-few", ONE_JUMP_TOO_FEW, "the last jump is never used"),
     .advice = "The jump count runs from 0 to K, so there are K + 1 layers."},
    {FAULT("all-jumps-needed", ALL_JUMPS_NEEDED, "the goal counts only with all jumps used"),
     .advice = "K is a limit, not a duty: take the best over every jump count."},
    {FAULT("missing-jump", MISSING_JUMP, "one of the eight jumps is missing"),
     .advice = "Check the table of jumps for a repeated or a missing entry.",
     .ways = MONKEY_MOVES - MONKEY_STEPS, .way_words = JUMPS},
    {FAULT("jump-needs-room", JUMP_NEEDS_ROOM, "an obstacle beside the monkey blocks a jump"),
     .advice = "A jump clears obstacles: only the cell where it lands must be open."},
    {FAULT("lands-on-obstacle", LANDS_ON_OBSTACLE, "a jump may land on an obstacle"),
     .advice = "A jump clears obstacles, but must land on an open cell."},
    {FAULT("only-right-and-down", ONLY_RIGHT_AND_DOWN, "steps go only right and down"),
     .advice = "The way may have to turn back: try all four steps."},
    {FAULT("height-read-first", HEIGHT_READ_FIRST,
           "the width and the height are read in the wrong order"),
     .advice = "The first number is the width: the second says how many rows follow.",
     .rewrite = write_height_first},
    {FAULT("visited-stride", VISITED_STRIDE,
           "cells are numbered by the height, so that two can share a key in the visited set"),
     .advice = "Number a cell as row * W + column, where W is the width.", .ways = MOVE_ORDERS},
    {.advice = NULL},
};
