// The catalogue of mistakes in fire solutions.
#include "base/translation.h"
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

static const char *const CATCHES[] = {NULL,
                                      N_("or will not enter a cell that ignites a second later")};

SOLVE_WITH_OWN_MISTAKE(solve, fire_model_solve)

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = solve,                                                                     \
               .variant = (mistake),                                                               \
               .scratch_size = sizeof(fire_model)}

const known_fault fire_faults[] = {
    {FAULT("enters-igniting", ENTERS_IGNITING,
           N_("the runner enters a cell in the second in which it ignites")),
     .advice =
         N_("Spread the fire before the runner moves: the runner must arrive strictly earlier."),
     .ways = DIRECTION_WAYS, .towards = N_("but only on a step %s")},
    {FAULT("unburnt-is-burning", UNBURNT_IS_BURNING,
           N_("cells that the fire never reaches count as burning")),
     .advice =
         N_("Start the fire's times at infinity, or treat the value for 'not reached' as safe.")},
    {FAULT("border-start-missed", BORDER_START_MISSED,
           N_("a start on the border is not seen as a way out")),
     .advice = N_("Test for the border when a cell is taken from the queue, so that the start is "
                  "tested too: the answer is then 1.")},
    {FAULT("single-cell", SINGLE_CELL, N_("a 1x1 map has no way out")),
     .advice = N_("On a 1x1 map the runner steps off at once: the answer is 1.")},
    {FAULT("last-step-uncounted", LAST_STEP_UNCOUNTED, N_("the step off the map is not counted")),
     .advice = N_("Reaching the border is not enough: stepping off takes one more second.")},
    {FAULT("caught-leaving", CAUGHT_LEAVING, N_("the runner cannot leave a cell as it ignites")),
     .advice = N_("A cell is safe if the runner gets there before it ignites, even by one second: "
                  "fire that comes as the runner leaves is too late."),
     .ways = 2, .way_words = CATCHES},
    {FAULT("fire-through-walls", FIRE_THROUGH_WALLS, N_("fire spreads through walls")),
     .advice = N_("Stop the fire at '#', as you stop the runner."), .ways = DIRECTION_WAYS,
     .towards = N_("but only on its way %s")},
    {FAULT("first-fire-only", FIRST_FIRE_ONLY, N_("only one fire spreads")),
     .advice = N_("There can be any number of '*': put all of them in the queue."), .ways = 2},
    {FAULT("diagonal-fire", DIAGONAL_FIRE, N_("fire spreads diagonally too")),
     .advice = N_("Fire spreads to the four neighbours only.")},
    {FAULT("fire-stands-still", FIRE_STANDS_STILL, N_("the fire never spreads")),
     .advice = N_("Move the fire on by one cell every second, in all four directions."),
     .ways = DIRECTION_WAYS, .towards = N_("that is, never %s")},
    {FAULT("sides-swapped", SIDES_SWAPPED, N_("the test for the border mixes up width and height")),
     .advice = N_("The input gives the width first: rows go up to the second number, columns up to "
                  "the first.")},
    {FAULT("height-read-first", HEIGHT_READ_FIRST,
           N_("the width and the height are read in the wrong order")),
     .advice = N_("The first number is the width: the second says how many rows follow."),
     .rewrite = write_height_first},
    {FAULT("queue-kept", QUEUE_KEPT, N_("the runner's queue is kept from one map to the next")),
     .advice =
         N_("A search that finds the way out leaves cells in its queue: empty it before each map."),
     .ways = KEPT_QUEUE_WAYS},
    {.advice = NULL},
};
