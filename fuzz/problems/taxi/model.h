// A contestant's taxi solution with room for one mistake. faults.c names the mistakes.
#ifndef FUZZ_PROBLEMS_TAXI_MODEL_H
#define FUZZ_PROBLEMS_TAXI_MODEL_H

#include "solver/taxi/parts.h"

typedef enum {
    EMPTY_TANK_FAILS,
    TIE_BY_COLUMN,
    TIE_BY_SEARCH_ORDER,
    OWN_CELL_MISSED,
    DESTINATION_ASSUMED,
    STRANDED_IGNORED,
    ONE_GRID,
    SHARED_DESTINATION_LOST,
    REFUND_INCLUDES_APPROACH,
    FUEL_CHECKED_APART,
    NEAREST_AS_CROW_FLIES,
    PASSENGERS_BLOCK,
} taxi_mistake;

// Makes the mistake that is the solver's `variant`.
void taxi_model_solve(const tl_call *call, const void *input, tl_answer *answer);

#endif
