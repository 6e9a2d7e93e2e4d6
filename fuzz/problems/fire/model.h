// A contestant's fire solution with room for one mistake. faults.c names the mistakes.
#ifndef FUZZ_PROBLEMS_FIRE_MODEL_H
#define FUZZ_PROBLEMS_FIRE_MODEL_H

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
} fire_mistake;

typedef struct {
    char cells[FIRE_CELLS];
    int burns[FIRE_CELLS], arrives[FIRE_CELLS], queue[FIRE_CELLS];
} fire_model;

// Makes the mistake that is the solver's `variant`.
void fire_model_solve(const tl_call *call, const void *input, tl_answer *answer);

#endif
