// Every position that can be reached on a board, with what each tilt from it does.
#ifndef SOLVER_MARBLE_PLAYS_H
#define SOLVER_MARBLE_PLAYS_H

#include "tiltlab/marble.h"

// What happens in a tilt, as bits. The first four are its direction, in the order L, R, U, D.
enum {
    TILT_WINS = 1 << 4,
    TILT_DROPS_BOTH = 1 << 5,
    TILT_DROPS_BLUE_ALONE = 1 << 6,
    TILT_COLLIDES = 1 << 7, // One marble ends up against the other, and a marble has moved.
    TILT_MOVES_ONLY_RED = 1 << 8,
    TILT_MOVES_ONLY_BLUE = 1 << 9,
    TILT_CUT_SHORT = 1 << 10, // Red drops where there is no wall behind the hole.
    TILT_DROPS_BLUE = TILT_DROPS_BOTH | TILT_DROPS_BLUE_ALONE,
};

typedef struct {
    tl_marbles marbles;
    int events[4];
    int next[4]; // Where each tilt leads; to the start if a marble drops.
} marble_position;

typedef struct {
    int count;
    marble_position positions[TL_MARBLE_STATES]; // The start comes first.
} marble_plays;

marble_plays *tl_marble_plays(const tl_board *board); // The caller frees it.

// The fewest tilts of a play whose last tilt has one of the `wanted` events and in which no tilt
// has one of the `avoided`, or TL_NO_WAY. If `route` is not NULL, it is given such a play.
int tl_marble_fewest(const marble_plays *plays, int wanted, int avoided,
                     char route[TL_MARBLE_NO_CAP + 1]);

#endif
