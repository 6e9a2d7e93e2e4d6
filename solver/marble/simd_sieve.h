// Finds the cells from which red cannot win in the tilts that are left, wherever blue is.
//
// After a tilt red lies against a wall, or against blue, which then lies against the wall. So a
// flood backwards from the hole, with moves that may stop in either place, covers every cell from
// which red can win. The flood runs across the lines, where a step is just the next vector, and
// that is also the way in which the children of a tilt along the lines go on.
#ifndef SOLVER_MARBLE_SIMD_SIEVE_H
#define SOLVER_MARBLE_SIMD_SIEVE_H

#include "solver/marble/simd_boards.h"

// Before this tilt a level is too narrow to repay another flood.
enum { FIRST_SIEVED_TILT = 3, MOST_SIEVED = TL_MARBLE_CAP - FIRST_SIEVED_TILT };

typedef struct {
    cell_sets floor;
    cell_sets backward_stops, forward_stops; // Where red may end a move across the lines.
    cell_sets chances[MOST_SIEVED]; // At n, where red may win in n + 1 tilts, the first across.
} sieve;

INLINED vector floor_of(const board_group *boards, int line) {
    return line >= 0 && line < LINES ? ~boards->obstacles.lines[line] : splat(0);
}

INLINED void survey(const board_group *boards, sieve *state, cell_sets *holes) {
#pragma GCC unroll 8
    for (int line = 0; line < LINES; line++) {
        vector hole =
            where(equal(boards->hole.line, splat((unsigned)line)), bit_at(boards->hole.place));
        holes->lines[line] = hole;
        state->floor.lines[line] = floor_of(boards, line);
        state->backward_stops.lines[line] =
            hole | ~(floor_of(boards, line - 1) & floor_of(boards, line - 2));
        state->forward_stops.lines[line] =
            hole | ~(floor_of(boards, line + 1) & floor_of(boards, line + 2));
    }
}

// The cells from which a tilt across the lines may bring red into `goals`. The hole stays one.
INLINED cell_sets flood(const sieve *state, const cell_sets *goals) {
    cell_sets starts;
    vector reach = splat(0);
#pragma GCC unroll 8
    for (int line = 0; line < LINES; line++) {
        reach = (reach & state->floor.lines[line]) |
                (goals->lines[line] & state->backward_stops.lines[line]);
        starts.lines[line] = reach;
    }
    reach = splat(0);
#pragma GCC unroll 8
    for (int line = LINES - 1; line >= 0; line--) {
        reach = (reach & state->floor.lines[line]) |
                (goals->lines[line] & state->forward_stops.lines[line]);
        starts.lines[line] |= reach;
    }
    return starts;
}

INLINED void start_sieve(sieve *state, const board_group *boards) {
    cell_sets holes;
    survey(boards, state, &holes);
    state->chances[0] = flood(state, &holes);
}

// The chances with one tilt more.
INLINED cell_sets widened(const sieve *state, const cell_sets *chances) {
    cell_sets goals = from_other_axis(chances);
    return flood(state, &goals);
}

// Widens the first chances in place, and returns whether they grew.
INLINED bool widen_first(sieve *state) {
    cell_sets wider = widened(state, &state->chances[0]);
    vector gained = splat(0);
#pragma GCC unroll 8
    for (int line = 0; line < LINES; line++) {
        gained |= wider.lines[line] ^ state->chances[0].lines[line];
        state->chances[0].lines[line] = wider.lines[line];
    }
    return lane_bits(~equal(gained, splat(0)));
}

#endif
