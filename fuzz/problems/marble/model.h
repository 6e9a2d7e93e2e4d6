// A contestant's marble solution with room for mistakes, which faults.c names.
#ifndef FUZZ_PROBLEMS_MARBLE_MODEL_H
#define FUZZ_PROBLEMS_MARBLE_MODEL_H

#include "fuzz/mistakes.h"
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
    BREAK_ON_BLUE,
    BLUE_DROP_IGNORED,
    ROLLS_OVER_HOLE,
    HOLE_ERASED,
    MINUS_ONE_INDEX,
    // Meeting.
    WRONG_ONE_YIELDS,
    RED_ALWAYS_YIELDS,
    BLUE_ALWAYS_YIELDS,
    DOWN_COPIED_FROM_UP,
    NO_COLLISION,
    RED_ROLLS_FIRST,
    BLUE_ROLLS_FIRST,
    REAR_ROLLS_FIRST,
    ENDLESS_SLIDE,
    // The search.
    VISITED_RED_ONLY,
    VISITED_PER_MARBLE,
    VISITED_KEY_CLASH,
    VISITED_STRIDE,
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
    FAILURE_AS_ELEVEN,
    PRINTS_TILTS,
    FAILURE_AS_MINUS_ONE,
    ROUTE_REVERSED,
    ROUTE_LETTERS_SWAPPED,
    ROUTE_LACKS_LAST,
    ROUTE_OVERWRITTEN,
} marble_mistake;

// A clash of keys comes in each order of the directions, for each of these kinds of key.
enum { CLASHING_KEYS = 3 };

// Marbles that roll in turn may move again in the same direction, so it matters which tilts a
// program leaves out after another. The way of such a mistake is 16 times that, plus its
// directions.
enum { NO_PRUNING, SAME_DIRECTION, SAME_AXIS, IN_TURN_WAYS = 16 * SAME_AXIS + DIRECTION_WAYS };

mistaken_solve marble_model_solve;
bool marble_model_replay(const mistake_set *mistakes, const void *input, tl_span route);

// The fewest tilts within the limit, or a number below 0. `route` has room for MODEL_ROUTE bytes,
// and is left empty if the route is longer.
enum { MODEL_ROUTE = 128 };
int marble_model_route(const mistake_set *mistakes, const tl_board *board, int limit, char *route);

// One tilt by the rules as the mistakes bend them.
tl_marbles marble_model_tilt(const mistake_set *mistakes, const tl_board *board, tl_marbles marbles,
                             char direction);

#endif
