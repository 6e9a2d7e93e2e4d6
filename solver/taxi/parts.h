// The parts from which problem.c puts the taxi problem together.
#ifndef SOLVER_TAXI_PARTS_H
#define SOLVER_TAXI_PARTS_H

#include "tiltlab/taxi.h"

#include <stdlib.h>

enum { TAXI_FAR = 1000 }; // The distance between cells that have no path.

typedef struct {
    int passenger, approach, ride;
    int fuel; // Before the trip.
} taxi_trip;

// The reference solver's play. The last trip is the one that failed, if any did.
typedef struct {
    int16_t distances[TL_TAXI_CELLS][TL_TAXI_CELLS]; // By row * side + column.
    taxi_trip trips[TL_TAXI_CELLS];
    int trip_count;
} taxi_log;

int tl_taxi_play(const tl_taxi_case *city, taxi_log *log);

static inline int taxi_distance(const tl_taxi_case *city, const taxi_log *log, tl_cell from,
                                tl_cell to) {
    return log->distances[from.row * city->side + from.column][to.row * city->side + to.column];
}

// The distance if there were no walls.
static inline int taxi_apart(tl_cell first, tl_cell second) {
    return abs(first.row - second.row) + abs(first.column - second.column);
}

// Adds a picture of the map before trip `number`, from 0. The first comes with the legend.
void tl_taxi_draw(const tl_taxi_case *city, const taxi_trip *trips, int number, tl_story *story);

// For a page: the whole day, or the day up to a trip that takes `passenger` and breaks a rule.
void tl_taxi_illustrate(const tl_taxi_case *city, const taxi_log *log, struct tl_album *album);
void tl_taxi_illustrate_breach(const tl_taxi_case *city, const taxi_log *log, int number,
                               int passenger, struct tl_album *album);

void tl_taxi_explain(const tl_problem *problem, const void *input, const char *route,
                     tl_story *story);

extern const tl_solver tl_taxi_reference, tl_taxi_bfs, tl_taxi_flood;

#endif
