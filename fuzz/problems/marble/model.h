// A contestant's marble solution with room for one mistake. faults.c names the mistakes.
#ifndef FUZZ_PROBLEMS_MARBLE_MODEL_H
#define FUZZ_PROBLEMS_MARBLE_MODEL_H

#include "tiltlab/marble.h"

typedef enum {
    // The limit.
    ELEVENTH_TILT,
    NINE_TILTS,
    NO_CAP,
    CAP_LEFT_IN,
    HIDDEN_CAP,
    // Dropping.
    BOTH_DROP_WINS,
    TILT_ENDS_WITH_RED,
    RED_PLUGS_HOLE,
    BLUE_ENDS_SEARCH,
    BLUE_DROP_IGNORED,
    ROLLS_OVER_HOLE,
    HOLE_ERASED,
    MINUS_ONE_INDEX,
    // Meeting.
    WRONG_ONE_YIELDS,
    RED_ALWAYS_YIELDS,
    DOWN_COPIED_FROM_UP,
    NO_COLLISION,
    RED_ROLLS_FIRST,
    ENDLESS_SLIDE,
    // The search.
    VISITED_RED_ONLY,
    VISITED_PER_MARBLE,
    VISITED_KEY_CLASH,
    DEPTH_FIRST,
    RED_MUST_MOVE,
    BOTH_MUST_MOVE,
    SHORT_QUEUE,
    // Reading.
    ZERO_FOR_HOLE,
    STARTS_ARE_WALLS,
    NEWLINES_AS_CELLS,
    SQUARE_BOARD,
    // Printing.
    FAILURE_AS_ZERO,
    PRINTS_TILTS,
    FAILURE_AS_MINUS_ONE,
    ROUTE_REVERSED,
    ROUTE_LETTERS_SWAPPED,
    ROUTE_LACKS_LAST,
    ROUTE_OVERWRITTEN,
} marble_mistake;

// Makes the mistake that is the solver's `variant`.
void marble_model_solve(const tl_call *call, const void *input, tl_answer *answer);

#endif
