// The catalogue of mistakes in monkey solutions.
#include "fuzz/problems/monkey/model.h"
#include "fuzz/problems/monkey/parts.h"

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = monkey_model_solve,                                                        \
               .variant = (mistake),                                                               \
               .scratch_size = sizeof(monkey_search)}

const known_fault monkey_faults[] = {
    {FAULT("visited-without-jumps", VISITED_WITHOUT_JUMPS,
           "the visited set ignores the jumps used"),
     .advice = "Reaching a cell later but with more jumps left can be the only way: make the jump "
               "count part of the state."},
    {FAULT("two-grids", TWO_GRIDS, "there is one visited grid for steps and one for jumps"),
     .advice = "How a cell was reached does not matter, but how many jumps are left does: keep a "
               "layer for each count."},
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
     .advice =
         "Check the table of jumps for a repeated entry: two down and one right is not tried."},
    {FAULT("jump-needs-room", JUMP_NEEDS_ROOM, "an obstacle beside the monkey blocks a jump"),
     .advice = "A jump clears obstacles: only the cell where it lands must be open."},
    {FAULT("lands-on-obstacle", LANDS_ON_OBSTACLE, "a jump may land on an obstacle"),
     .advice = "A jump clears obstacles, but must land on an open cell."},
    {FAULT("only-right-and-down", ONLY_RIGHT_AND_DOWN, "steps go only right and down"),
     .advice = "The way may have to turn back: try all four steps."},
    {.advice = NULL},
};
