// The catalogue of mistakes in monkey solutions.
#include "base/translation.h"
#include "fuzz/problems/monkey/model.h"
#include "fuzz/problems/monkey/parts.h"

static void write_height_first(tl_span input, tl_text *out) {
    for (int line = 1; input.length; line++)
        append_line(tl_span_line(&input), line == 2, out);
}

// From the last of the moves backwards.
static const char *const JUMPS[MONKEY_MOVES - MONKEY_STEPS] = {
    N_("namely two down and one right"), N_("namely two down and one left"),
    N_("namely one down and two right"), N_("namely one down and two left"),
    N_("namely one up and two right"),   N_("namely one up and two left"),
    N_("namely two up and one right"),   N_("namely two up and one left")};

SOLVE_WITH_OWN_MISTAKE(solve, monkey_model_solve)

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = solve,                                                                     \
               .variant = (mistake),                                                               \
               .scratch_size = sizeof(monkey_search)}

const known_fault monkey_faults[] = {
    {FAULT("visited-without-jumps", VISITED_WITHOUT_JUMPS,
           N_("the visited set ignores the jumps used")),
     .advice =
         N_("Reaching a cell later but with more jumps left can be the only way: make the jump "
            "count part of the state."),
     .ways = MOVE_ORDERS},
    {FAULT("two-grids", TWO_GRIDS, N_("there is one visited grid for steps and one for jumps")),
     .advice =
         N_("How a cell was reached does not matter, but how many jumps are left does: keep a "
            "layer for each count."),
     .ways = MOVE_ORDERS},
    {FAULT("greedy-jumps", GREEDY_JUMPS, N_("the monkey jumps whenever it can")),
     .advice = N_("Try the four steps from every state, even while jumps are left.")},
    {FAULT("single-cell", SINGLE_CELL, N_("the goal is noticed only after a move")),
     .advice = N_("On a 1x1 grid the monkey is already there: the answer is 0.")},
    {FAULT("one-jump-too-many", ONE_JUMP_TOO_MANY, N_("one jump too many is allowed")),
     .advice = N_("Jump only while fewer than K jumps have been used.")},
    {FAULT("one-jump-too-few", ONE_JUMP_TOO_FEW, N_("the last jump is never used")),
     .advice = N_("The jump count runs from 0 to K, so there are K + 1 layers.")},
    {FAULT("all-jumps-needed", ALL_JUMPS_NEEDED, N_("the goal counts only with all jumps used")),
     .advice = N_("K is a limit, not a duty: take the best over every jump count.")},
    {FAULT("missing-jump", MISSING_JUMP, N_("one of the eight jumps is missing")),
     .advice = N_("Check the table of jumps for a repeated or a missing entry."),
     .ways = MONKEY_MOVES - MONKEY_STEPS, .way_words = JUMPS},
    {FAULT("jump-needs-room", JUMP_NEEDS_ROOM, N_("an obstacle beside the monkey blocks a jump")),
     .advice = N_("A jump clears obstacles: only the cell where it lands must be open.")},
    {FAULT("lands-on-obstacle", LANDS_ON_OBSTACLE, N_("a jump may land on an obstacle")),
     .advice = N_("A jump clears obstacles, but must land on an open cell.")},
    {FAULT("only-right-and-down", ONLY_RIGHT_AND_DOWN, N_("steps go only right and down")),
     .advice = N_("The way may have to turn back: try all four steps.")},
    {FAULT("height-read-first", HEIGHT_READ_FIRST,
           N_("the width and the height are read in the wrong order")),
     .advice = N_("The first number is the width: the second says how many rows follow."),
     .rewrite = write_height_first},
    {FAULT("visited-stride", VISITED_STRIDE,
           N_("cells are numbered by the height, so that two can share a key in the visited set")),
     .advice = N_("Number a cell as row * W + column, where W is the width."), .ways = MOVE_ORDERS},
    {.advice = NULL},
};
