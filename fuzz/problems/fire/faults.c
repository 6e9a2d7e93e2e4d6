// The catalogue of mistakes in fire solutions.
#include "fuzz/problems/fire/model.h"
#include "fuzz/problems/fire/parts.h"

// The only lines with two words are those that give a size.
static void write_height_first(tl_span input, tl_text *out) {
    while (input.length) {
        tl_span line = tl_span_line(&input), rest = line;
        tl_span_word(&rest);
        append_line(line, rest.length > 0, out);
    }
}

static const char *const SOME_STEPS[DIRECTION_WAYS] = {ONLY_TOWARDS("but only on a step ")};
static const char *const SOME_SPREADS[DIRECTION_WAYS] = {ONLY_TOWARDS("but only on its way ")};
static const char *const SOME_SIDES[DIRECTION_WAYS] = {ONLY_TOWARDS("that is, never ")};
static const char *const CATCHES[] = {NULL, "or will not enter a cell that ignites a second later"};

SOLVE_WITH_OWN_MISTAKE(solve, fire_model_solve)

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = solve,                                                                     \
               .variant = (mistake),                                                               \
               .scratch_size = sizeof(fire_model)}

const known_fault fire_faults[] = {
    {FAULT("enters-igniting", ENTERS_IGNITING,
           "the runner enters a cell in the second in which it ignites"),
     .advice = "Spread the fire before the runner moves: the runner must arrive strictly earlier.",
     .ways = DIRECTION_WAYS, .way_words = SOME_STEPS},
    {FAULT("unburnt-is-burning", UNBURNT_IS_BURNING,
           "cells that the fire never reaches count as burning"),
     .advice = "Start the fire's times at infinity, or treat the value for 'not reached' as safe."},
    {FAULT("border-start-missed", BORDER_START_MISSED,
           "a start on the border is not seen as a way out"),
     .advice = "Test for the border when a cell is taken from the queue, so that the start is "
               "tested too: the answer is then 1."},
    {FAULT("single-cell", SINGLE_CELL, "a 1x1 map has no way out"),
     .advice = "On a 1x1 map the runner steps off at once: the answer is 1."},
    {FAULT("last-step-uncounted", LAST_STEP_UNCOUNTED, "the step off the map is not counted"),
     .advice = "Reaching the border is not enough: stepping off takes one more second."},
    {FAULT("caught-leaving", CAUGHT_LEAVING, "the runner cannot leave a cell as it ignites"),
     .advice = "A cell is safe if the runner gets there before it ignites, even by one second: "
               "fire that comes as the runner leaves is too late.",
     .ways = 2, .way_words = CATCHES},
    {FAULT("fire-through-walls", FIRE_THROUGH_WALLS, "fire spreads through walls"),
     .advice = "Stop the fire at '#', as you stop the runner.", .ways = DIRECTION_WAYS,
     .way_words = SOME_SPREADS},
    {FAULT("first-fire-only", FIRST_FIRE_ONLY, "only one fire spreads"),
     .advice = "There can be any number of '*': put all of them in the queue.", .ways = 2},
    {FAULT("diagonal-fire", DIAGONAL_FIRE, "fire spreads diagonally too"),
     .advice = "Fire spreads to the four neighbours only."},
    {FAULT("fire-stands-still", FIRE_STANDS_STILL, "the fire never spreads"),
     .advice = "Move the fire on by one cell every second, in all four directions.",
     .ways = DIRECTION_WAYS, .way_words = SOME_SIDES},
    {FAULT("sides-swapped", SIDES_SWAPPED, "the test for the border mixes up width and height"),
     .advice = "The input gives the width first: rows go up to the second number, columns up to "
               "the first."},
    {FAULT("height-read-first", HEIGHT_READ_FIRST,
           "the width and the height are read in the wrong order"),
     .advice = "The first number is the width: the second says how many rows follow.",
     .rewrite = write_height_first},
    {FAULT("queue-kept", QUEUE_KEPT, "the runner's queue is kept from one map to the next"),
     .advice =
         "A search that finds the way out leaves cells in its queue: empty it before each map.",
     .ways = KEPT_QUEUE_WAYS},
    {.advice = NULL},
};
