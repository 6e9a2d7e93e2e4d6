// The distances between all pairs of cells (Floyd and Warshall), and then the rules as they are
// told.
#include "base/translation.h"
#include "solver/taxi/parts.h"

#include <stdlib.h>

static void measure_all_pairs(const tl_taxi_case *city, taxi_log *log) {
    int side = city->side, cells = side * side;
    for (int from = 0; from < cells; from++) {
        for (int to = 0; to < cells; to++) {
            int apart = abs(from / side - to / side) + abs(from % side - to % side);
            bool open =
                !city->walls[from / side][from % side] && !city->walls[to / side][to % side];
            log->distances[from][to] = (int16_t)(open && apart <= 1 ? apart : TAXI_FAR);
        }
    }
    for (int via = 0; via < cells; via++) {
        for (int from = 0; from < cells; from++) {
            int16_t first_leg = log->distances[from][via], *known = log->distances[from];
            for (int to = 0; to < cells && first_leg < TAXI_FAR; to++) {
                int16_t both_legs = (int16_t)(first_leg + log->distances[via][to]);
                known[to] = (int16_t)(both_legs < known[to] ? both_legs : known[to]);
            }
        }
    }
}

static int number_of(const tl_taxi_case *city, tl_cell cell) {
    return cell.row * city->side + cell.column;
}

int tl_taxi_play(const tl_taxi_case *city, taxi_log *log) {
    measure_all_pairs(city, log);
    bool delivered[TL_TAXI_CELLS] = {false};
    int here = number_of(city, city->taxi), fuel = city->fuel;
    for (log->trip_count = 0; log->trip_count < city->passenger_count;) {
        int chosen = 0, least = INT32_MAX;
        for (int i = 0; i < city->passenger_count; i++) {
            int start = number_of(city, city->passengers[i].start);
            int rank =
                log->distances[here][start] * TL_TAXI_CELLS + start; // Distance, row, column.
            if (!delivered[i] && rank < least) {
                least = rank;
                chosen = i;
            }
        }
        int start = number_of(city, city->passengers[chosen].start);
        int destination = number_of(city, city->passengers[chosen].destination);
        taxi_trip trip = {chosen, log->distances[here][start], log->distances[start][destination],
                          fuel};
        log->trips[log->trip_count++] = trip;
        if (trip.approach == TAXI_FAR || trip.ride == TAXI_FAR || fuel < trip.approach + trip.ride)
            return TL_NO_WAY;
        fuel = fuel - trip.approach - trip.ride + 2 * trip.ride;
        delivered[chosen] = true;
        here = destination;
    }
    return fuel;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    tl_answer_set(answer, tl_taxi_play(input, call->scratch));
}

const tl_solver tl_taxi_reference = {
    .name = "reference",
    .summary = N_("distances between all pairs of cells, then the rules as told"),
    .solve = solve,
    .scratch_size = sizeof(taxi_log),
};
