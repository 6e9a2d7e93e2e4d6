// A contestant's taxi solution with room for mistakes, which faults.c names.
#ifndef FUZZ_PROBLEMS_TAXI_MODEL_H
#define FUZZ_PROBLEMS_TAXI_MODEL_H

#include "fuzz/mistakes.h"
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
    FINITE_INFINITY,
    TIE_BY_INPUT_ORDER,
    REFUND_BEFORE_CHECK,
} taxi_mistake;

// A finite infinity is one of some common numbers, and stands for a missing approach, a missing
// ride or either.
enum { INFINITIES = 16, INFINITY_WAYS = 3 * INFINITIES };

mistaken_solve taxi_model_solve;

// The trips as the mistaken solution reckons them.
typedef struct {
    taxi_trip trips[TL_TAXI_CELLS];
    int trip_count;
} taxi_reckoning;

int taxi_model_drive(const mistake_set *mistakes, const tl_taxi_case *city, taxi_reckoning *day);

#endif
