// The catalogue of mistakes in fire solutions.
#include "fuzz/problems/fire/model.h"
#include "fuzz/problems/fire/parts.h"

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = fire_model_solve,                                                          \
               .variant = (mistake),                                                               \
               .scratch_size = sizeof(fire_model)}

const known_fault fire_faults[] = {
    {FAULT("enters-igniting", ENTERS_IGNITING,
           "the runner enters a cell in the second in which it ignites"),
     .advice = "Spread the fire before the runner moves: the runner must arrive strictly earlier."},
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
     .advice = "Fire that reaches the runner's cell in the same second comes too late: test only "
               "the cell that is entered."},
    {FAULT("fire-through-walls", FIRE_THROUGH_WALLS, "fire spreads through walls"),
     .advice = "Stop the fire at '#', as you stop the runner."},
    {FAULT("first-fire-only", FIRST_FIRE_ONLY, "only one fire spreads"),
     .advice = "There can be any number of '*': put all of them in the queue."},
    {FAULT("diagonal-fire", DIAGONAL_FIRE, "fire spreads diagonally too"),
     .advice = "Fire spreads to the four neighbours only."},
    {FAULT("fire-stands-still", FIRE_STANDS_STILL, "the fire never spreads"),
     .advice = "Move the fire on by one cell every second."},
    {FAULT("sides-swapped", SIDES_SWAPPED, "the test for the border mixes up width and height"),
     .advice = "The input gives the width first: rows go up to the second number, columns up to "
               "the first."},
    {.advice = NULL},
};
