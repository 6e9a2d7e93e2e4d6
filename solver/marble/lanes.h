// For `iddfs` alone: the board as lanes, and a lower bound on the tilts that red still needs.
//
// A lane is a run of open cells along a row or a column, from wall to wall. A tilt takes a marble
// to an end of its lane, or next to the end if the other marble lies there. Were red free to choose
// between the two, it could win no later, and its cell would not matter, only its lane:
//
//     # x x . . . x x #      from anywhere in this lane to one of the four that cross it at an x
#ifndef SOLVER_MARBLE_LANES_H
#define SOLVER_MARBLE_LANES_H

#include "tiltlab/marble.h"

enum { CELLS = TL_BOARD_SIDE * TL_BOARD_SIDE, ALONG_ROW = 0, ALONG_COLUMN = 1 };

// Eight lines on each axis have at most four lanes each, so a set of lanes is one word.
enum { MOST_LANES = 64, HOPELESS = TL_MARBLE_NO_CAP + 1 };

static const int STEP_ALONG[2] = {1, TL_BOARD_SIDE};

static inline int cell_number(tl_cell cell) {
    return cell.row * TL_BOARD_SIDE + cell.column;
}

typedef struct {
    uint8_t lane_of[2][CELLS];       // By axis and open cell.
    uint8_t ends[2][MOST_LANES + 1]; // The first cell of each lane, and the last.
    int16_t least_tilts[MOST_LANES]; // If the next tilt is along the lane; or HOPELESS.
} lane_map;

// Numbers the lanes of one axis from `count` on, and returns the new count. Walls fall at random,
// so it does not branch on them: each cell is written as an end, and only the true end's entry
// stays.
static inline unsigned find_lanes(lane_map *map, const tl_board *board, int axis, unsigned count) {
    const char *cells = (const char *)board->cells;
    int step = STEP_ALONG[axis], lines = axis == ALONG_ROW ? board->rows : board->columns;
    unsigned started = count;
    for (int line = 1; line < lines - 1; line++) {
        bool was_open = false;
#pragma GCC unroll 8
        for (int place = 1; place < TL_BOARD_SIDE - 1; place++) {
            int cell = line * STEP_ALONG[!axis] + place * step;
            bool open = cells[cell] != '#';
            count += was_open & !open;
            map->ends[0][started] = (uint8_t)cell;
            map->ends[1][count] = (uint8_t)cell;
            map->lane_of[axis][cell] = (uint8_t)count;
            started = count + open;
            was_open = open;
        }
        count = started;
    }
    return count;
}

// Adds each of these lanes to the sets of the lanes that red may turn into from it.
static inline void link_lanes(const lane_map *map, int axis, unsigned lane, unsigned end,
                              uint64_t leading_to[MOST_LANES]) {
    const uint8_t *crossing = map->lane_of[!axis];
    for (; lane < end; lane++) {
        int first = map->ends[0][lane], last = map->ends[1][lane];
        int step = (first < last) * STEP_ALONG[axis];
        leading_to[crossing[first]] |= 1ULL << lane;
        leading_to[crossing[last]] |= 1ULL << lane;
        leading_to[crossing[first + step]] |= 1ULL << lane;
        leading_to[crossing[last - step]] |= 1ULL << lane;
    }
}

// The bounds come from a breadth-first search backwards from the two lanes that hold the hole.
static inline void map_lanes(lane_map *map, const tl_board *board, int hole) {
    unsigned in_rows = find_lanes(map, board, ALONG_ROW, 0);
    unsigned count = find_lanes(map, board, ALONG_COLUMN, in_rows);
    uint64_t leading_to[MOST_LANES] = {0};
    link_lanes(map, ALONG_ROW, 0, in_rows, leading_to);
    link_lanes(map, ALONG_COLUMN, in_rows, count, leading_to);
    for (int lane = 0; lane < MOST_LANES; lane++)
        map->least_tilts[lane] = HOPELESS;
    uint64_t level =
        1ULL << map->lane_of[ALONG_ROW][hole] | 1ULL << map->lane_of[ALONG_COLUMN][hole];
    uint64_t known = 0;
    for (int16_t tilts = 1; level; tilts++) {
        uint64_t next = 0;
        for (known |= level; level; level &= level - 1) {
            int lane = __builtin_ctzll(level);
            map->least_tilts[lane] = tilts;
            next |= leading_to[lane];
        }
        level = next & ~known;
    }
}

#endif
