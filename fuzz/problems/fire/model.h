// A contestant's fire solution with room for mistakes, which faults.c names.
#ifndef FUZZ_PROBLEMS_FIRE_MODEL_H
#define FUZZ_PROBLEMS_FIRE_MODEL_H

#include "fuzz/mistakes.h"
#include "solver/fire/parts.h"

typedef enum {
    ENTERS_IGNITING,
    UNBURNT_IS_BURNING,
    BORDER_START_MISSED,
    SINGLE_CELL,
    LAST_STEP_UNCOUNTED,
    CAUGHT_LEAVING,
    FIRE_THROUGH_WALLS,
    FIRST_FIRE_ONLY,
    DIAGONAL_FIRE,
    FIRE_STANDS_STILL,
    SIDES_SWAPPED,
    HEIGHT_READ_FIRST,
    QUEUE_KEPT,
} fire_mistake;

// A kept queue comes in each order of the directions: with the seconds of its entries, or without.
enum { KEPT_QUEUE_WAYS = 2 * ORDER_WAYS };

typedef struct {
    int16_t row, column;
    int second;
} fire_entry;

typedef struct {
    char cells[FIRE_CELLS];
    int burns[FIRE_CELLS], queue[FIRE_CELLS];
    bool visited[FIRE_CELLS];
    fire_entry runners[2 * FIRE_CELLS]; // Those left from the map before, and then this map's.
    int runner_count;
} fire_model;

mistaken_solve fire_model_solve;

#endif
