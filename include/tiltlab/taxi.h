// Problem 19238: a taxi that carries passengers until its fuel runs out.
#ifndef TILTLAB_TAXI_H
#define TILTLAB_TAXI_H

#include "tiltlab/problem.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TL_TAXI_SIDE = 20, TL_TAXI_CELLS = TL_TAXI_SIDE * TL_TAXI_SIDE, TL_TAXI_MOST_FUEL = 500000 };

typedef struct {
    tl_cell start, destination;
} tl_passenger;

typedef struct {
    int side, passenger_count, fuel;
    tl_cell taxi;
    uint8_t walls[TL_TAXI_SIDE][TL_TAXI_SIDE]; // 1 or 0; meaningless beyond `side`.
    tl_passenger passengers[TL_TAXI_CELLS];
} tl_taxi_case;

extern const tl_problem tl_taxi;

#ifdef __cplusplus
}
#endif

#endif
