// Tilts a bundle, which is a state in each lane, both ways along its lines.
//
// A state is a byte of rows and a byte of columns, and carries the number of its board:
//
//     rows      | board / 4: 2 | red: 3 | blue: 3 |
//     columns   | board % 4: 2 | red: 3 | blue: 3 |
//
// The byte of lines is the low one and that of places the high one, so the two change over when a
// child goes to the other axis. The marbles never share a cell, so 0 is no state, and pads a
// bundle.
#ifndef SOLVER_MARBLE_SIMD_TILT_H
#define SOLVER_MARBLE_SIMD_TILT_H

#include "solver/marble/simd_boards.h"

enum { BOARD_BITS = 0xC0 };

typedef struct {
    vector red, blue;
} marble_pair;

INLINED marble_pair split_marbles(vector bytes) {
    return (marble_pair){shift_down(bytes, 3) & 7, bytes & 7};
}

// Not by a shift: padding may roll off the board, and its bits would cross into the next lane.
INLINED vector join_marbles(vector board_bits, marble_pair marbles) {
    return board_bits |
           look_up(EACH_PART(0, 8, 16, 24, 32, 40, 48, 56, 0, 0, 0, 0, 0, 0, 0, 0), marbles.red) |
           marbles.blue;
}

// A vertical part has the halves of a board's number the other way round. This swaps them there.
INLINED vector order_halves(vector numbers) {
    return look_up(EACH_PAIR_OF_PARTS(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, //
                                      0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15),
                   numbers);
}

INLINED vector boards_of(vector_pair states) {
    return order_halves(shift_down(states.low & BOARD_BITS, 4) |
                        shift_down(states.high & BOARD_BITS, 6));
}

typedef struct {
    // The parents, and what they need of their boards.
    vector_pair states;
    vector boards;
    marble_pair obstacles; // Those in each marble's line.
    vector chances;        // The places in red's line from which it may still win.

    // The children, whose lines are those of their parents.
    vector places[WAYS];
    lane_set dead[WAYS]; // They have not moved, have lost blue, or have no chance.
    lane_set wins[WAYS]; // The next tilt wins.
} bundle;

// Without `chances`, every place has one. The idle lanes get none, and so have no children.
INLINED void fill_bundle(bundle *filled, const board_group *group, vector_pair states,
                         lane_set idle, const cell_sets *chances) {
    vector boards = boards_of(states);
    marble_pair lines = split_marbles(states.low);
    vector places = chances ? look_up_line(chances, boards, lines.red) : splat(0xFF);
    filled->obstacles = (marble_pair){look_up_line(&group->obstacles, boards, lines.red),
                                      look_up_line(&group->obstacles, boards, lines.blue)};
    filled->chances = where(~idle, places);
    filled->states = states;
    filled->boards = boards;
}

// Where a lone marble stops each way, if the hole stops it like a wall.
//
//     place        0  1  2  3  4  5  6  7
//     line         .  #  .  R  .  .  O  .       backward 2, forward 5
INLINED void slide(vector obstacles, vector places, vector *backward, vector *forward) {
    vector behind = obstacles & bits_below(places);
    *backward = stop_backward(behind);
    *forward = stop_forward(obstacles ^ behind);
}

// A win is seen a tilt ahead, which saves each board its widest level. Red drops if it lies on an
// approach to the hole, and blue with it if that lies on the same one.
INLINED lane_set next_tilt_wins(const board_group *group, vector boards, marble_pair lines,
                                marble_pair places) {
    vector hole_place = look_up(group->hole.place, boards);
    vector approach = choose(greater(lines.red, look_up(group->hole.line, boards)),
                             look_up(group->approaches[BACKWARD], boards),
                             look_up(group->approaches[FORWARD], boards));
    lane_set red_drops = equal(places.red, hole_place) & ~disjoint(approach, bit_at(lines.red));
    lane_set blue_drops = equal(places.blue, hole_place) & ~disjoint(approach, bit_at(lines.blue));
    return red_drops & ~blue_drops;
}

// Red never drops alone here, since that was seen a tilt ago.
INLINED void tilt(bundle *tilted, const board_group *group) {
    vector boards = tilted->boards, before = tilted->states.high;
    marble_pair lines = split_marbles(tilted->states.low), places = split_marbles(before),
                stops[WAYS];
    slide(tilted->obstacles.red, places.red, &stops[BACKWARD].red, &stops[FORWARD].red);
    slide(tilted->obstacles.blue, places.blue, &stops[BACKWARD].blue, &stops[FORWARD].blue);

    // Marbles that meet going one way meet going the other, and the one behind stops short.
    lane_set meet = equal(lines.red, lines.blue) & equal(stops[BACKWARD].red, stops[BACKWARD].blue);
    vector red_later = where(meet & greater(places.red, places.blue), splat(1));
    vector blue_later = where(meet, splat(1)) ^ red_later;
    marble_pair rests[WAYS] = {{stops[BACKWARD].red + red_later, stops[BACKWARD].blue + blue_later},
                               {stops[FORWARD].red - blue_later, stops[FORWARD].blue - red_later}};

    // Blue drops where it would stop against the hole.
    lane_set in_line = equal(lines.blue, look_up(group->hole.line, boards));
    vector hole_place = look_up(group->hole.place, boards);
    vector brinks[WAYS] = {hole_place + 1, hole_place - 1};

    vector after[WAYS];
    lane_set dead[WAYS], wins[WAYS];
#pragma GCC unroll 2
    for (int way = 0; way < WAYS; way++) {
        after[way] = join_marbles(before & BOARD_BITS, rests[way]);
        dead[way] = equal(after[way], before) | (in_line & equal(stops[way].blue, brinks[way])) |
                    disjoint(tilted->chances, bit_at(rests[way].red));
        wins[way] = next_tilt_wins(group, boards, lines, rests[way]) & ~dead[way];
    }
    // Stored last, or the compiler would look up the board again for the second way.
#pragma GCC unroll 2
    for (int way = 0; way < WAYS; way++) {
        tilted->places[way] = after[way];
        tilted->dead[way] = dead[way];
        tilted->wins[way] = wins[way];
    }
}

// The start of each board in `used`, on both axes, as if it were the child of a tilt.
INLINED void start_bundle(bundle *start, const board_group *group, lane_set used) {
    vector numbers = order_halves(LANE_NUMBERS);
    marble_pair lines = {group->red.line, group->blue.line},
                places = {group->red.place, group->blue.place};
    start->boards = LANE_NUMBERS;
    start->states.low = join_marbles(shift_up(numbers & 12, 4), lines);
    start->places[BACKWARD] = start->places[FORWARD] =
        join_marbles(shift_up(numbers & 3, 6), places);
    start->wins[BACKWARD] = used & next_tilt_wins(group, LANE_NUMBERS, lines, places);
    start->wins[FORWARD] = (lane_set){0};
    start->dead[BACKWARD] = ~used;
    start->dead[FORWARD] = ~(lane_set){0};
}

#endif
