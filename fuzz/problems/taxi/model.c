#include "fuzz/problems/taxi/model.h"

enum { UNREACHED = -1, NOBODY = -1 };

typedef struct {
    const tl_taxi_case *city;
    const mistake_set *mistakes;
    bool waiting[TL_TAXI_CELLS]; // By passenger.
    bool blocked[TL_TAXI_CELLS]; // By cell, as are the two below.
    int distances[TL_TAXI_CELLS], order[TL_TAXI_CELLS];
} model;

static int cell_of(const model *game, tl_cell cell) {
    return cell.row * game->city->side + cell.column;
}

static void search_from(model *game, tl_cell start, bool riding) {
    static const int down[4] = {-1, 0, 0, 1}, across[4] = {0, -1, 1, 0};
    int side = game->city->side, queue[TL_TAXI_CELLS], tail = 0;
    for (int cell = 0; cell < side * side; cell++) {
        game->distances[cell] = UNREACHED;
        game->order[cell] = TL_TAXI_CELLS;
        game->blocked[cell] = game->city->walls[cell / side][cell % side];
    }
    for (int i = 0;
         riding && makes(game->mistakes, PASSENGERS_BLOCK) && i < game->city->passenger_count; i++)
        game->blocked[cell_of(game, game->city->passengers[i].start)] |= game->waiting[i];
    queue[tail++] = cell_of(game, start);
    game->distances[queue[0]] = 0;
    for (int head = 0; head < tail; head++) {
        game->order[queue[head]] = head;
        for (int direction = 0; direction < 4; direction++) {
            int step = direction_at(game->mistakes->ways[TIE_BY_SEARCH_ORDER], direction);
            int row = queue[head] / side + down[step], column = queue[head] % side + across[step];
            int cell = row * side + column;
            if (row < 0 || row >= side || column < 0 || column >= side || game->blocked[cell] ||
                game->distances[cell] != UNREACHED)
                continue;
            game->distances[cell] = game->distances[queue[head]] + 1;
            queue[tail++] = cell;
        }
    }
}

// The distance from where the last search started.
static int distance_to(const model *game, tl_cell cell, bool riding) {
    int area = game->city->side * game->city->side, found = game->distances[cell_of(game, cell)];
    int way = game->mistakes->ways[FINITE_INFINITY], spared = way / INFINITIES;
    if (found != UNREACHED || !makes(game->mistakes, FINITE_INFINITY) || spared == 1 + riding)
        return found;
    const int values[INFINITIES] = {1000, area, area + 1, 400,   401,   500,   999,    1001,
                                    4000, 5000, 9999,     10000, 99999, 50000, 100000, 500000};
    return values[way % INFINITIES];
}

// Of equal ranks the first in the input wins.
static int rank_of(const model *game, tl_cell taxi, tl_cell start) {
    int tie_break = cell_of(game, start), distance = distance_to(game, start, false);
    if (makes(game->mistakes, TIE_BY_SEARCH_ORDER))
        return game->order[tie_break];
    if (makes(game->mistakes, NEAREST_AS_CROW_FLIES))
        distance = taxi_apart(taxi, start);
    if (makes(game->mistakes, TIE_BY_COLUMN))
        tie_break = start.column * game->city->side + start.row;
    if (makes(game->mistakes, TIE_BY_INPUT_ORDER))
        tie_break = game->mistakes->ways[TIE_BY_INPUT_ORDER] ? start.row : 0;
    return distance * TL_TAXI_CELLS + tie_break;
}

static int choose(model *game, tl_cell taxi) {
    search_from(game, taxi, false);
    int chosen = NOBODY;
    const tl_passenger *passengers = game->city->passengers;
    for (int i = 0; i < game->city->passenger_count; i++) {
        if (game->waiting[i] &&
            distance_to(game, passengers[i].start, false) >=
                makes(game->mistakes, OWN_CELL_MISSED) &&
            (chosen == NOBODY || rank_of(game, taxi, passengers[i].start) <
                                     rank_of(game, taxi, passengers[chosen].start)))
            chosen = i;
    }
    return chosen;
}

// Whether one passenger's point is written over another's in a grid that holds one value a cell.
static bool loses_a_point(const model *game) {
    const tl_passenger *passengers = game->city->passengers;
    for (int i = 0; i < game->city->passenger_count; i++)
        for (int j = 0; j < game->city->passenger_count; j++)
            if ((makes(game->mistakes, ONE_GRID) &&
                 tl_cell_equal(passengers[i].destination, passengers[j].start)) ||
                (i != j && tl_cell_equal(passengers[i].destination, passengers[j].destination)))
                return true;
    return false;
}

static bool runs_dry(const mistake_set *mistakes, int fuel, int approach, int ride) {
    if (makes(mistakes, FUEL_CHECKED_APART))
        return fuel < approach || fuel < ride;
    if (makes(mistakes, REFUND_BEFORE_CHECK))
        return fuel < approach;
    return fuel < approach + ride + (makes(mistakes, EMPTY_TANK_FAILS));
}

static int drive(model *game, taxi_reckoning *day) {
    const tl_taxi_case *city = game->city;
    if ((makes(game->mistakes, ONE_GRID) || makes(game->mistakes, SHARED_DESTINATION_LOST)) &&
        loses_a_point(game))
        return TL_NO_WAY;
    tl_cell taxi = city->taxi;
    int fuel = city->fuel;
    for (int trip = 0; trip < city->passenger_count; trip++) {
        int chosen = choose(game, taxi);
        if (chosen == NOBODY)
            return makes(game->mistakes, STRANDED_IGNORED) ? fuel : TL_NO_WAY;
        int approach = distance_to(game, city->passengers[chosen].start, false);
        game->waiting[chosen] = false;
        search_from(game, city->passengers[chosen].start, true);
        taxi = city->passengers[chosen].destination;
        int ride = distance_to(game, taxi, true);
        day->trips[day->trip_count++] = (taxi_trip){chosen, approach, ride, fuel};
        if ((ride == UNREACHED && !makes(game->mistakes, DESTINATION_ASSUMED)) ||
            runs_dry(game->mistakes, fuel, approach, ride))
            return TL_NO_WAY;
        fuel += ride + (makes(game->mistakes, REFUND_INCLUDES_APPROACH) ? approach : -approach);
    }
    return fuel;
}

int taxi_model_drive(const mistake_set *mistakes, const tl_taxi_case *city, taxi_reckoning *day) {
    model game = {.city = city, .mistakes = mistakes};
    for (int i = 0; i < city->passenger_count; i++)
        game.waiting[i] = true;
    day->trip_count = 0;
    return drive(&game, day);
}

void taxi_model_solve(const tl_call *call, const mistake_set *mistakes, const void *input,
                      tl_answer *answer) {
    (void)call;
    taxi_reckoning day;
    tl_answer_set(answer, taxi_model_drive(mistakes, input, &day));
}
