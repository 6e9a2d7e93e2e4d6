// Solves walls and a hole for every start of the two marbles at once, backwards from the wins.
#ifndef FUZZ_PROBLEMS_MARBLE_RETROGRADE_H
#define FUZZ_PROBLEMS_MARBLE_RETROGRADE_H

#include "fuzz/problems/marble/canvas.h"

// Both functions ignore where the draft's marbles are.

// The deepest start needs this many tilts, or one fewer. Zero if no start can win.
int retrograde_bound(const canvas *draft);

// Puts the marbles where they need the most tilts, and returns that number, or TL_NO_WAY.
int retrograde_place_marbles(canvas *draft);

#endif
