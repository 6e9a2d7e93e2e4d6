#include "fuzz/problems/taxi/model.h"

#include <stdlib.h>

enum { UNREACHED = -1, NOBODY = -1 };

typedef struct {
    const tl_taxi_case *city;
    taxi_mistake mistake;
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
        game->blocked[cell] = game->city->walls[cell / side][cell % side];
    }
    for (int i = 0; riding && game->mistake == PASSENGERS_BLOCK && i < game->city->passenger_count;
         i++)
        game->blocked[cell_of(game, game->city->passengers[i].start)] |= game->waiting[i];
    queue[tail++] = cell_of(game, start);
    game->distances[queue[0]] = 0;
    for (int head = 0; head < tail; head++) {
        game->order[queue[head]] = head;
        for (int direction = 0; direction < 4; direction++) {
            int row = queue[head] / side + down[direction],
                column = queue[head] % side + across[direction];
            int cell = row * side + column;
            if (row < 0 || row >= side || column < 0 || column >= side || game->blocked[cell] ||
                game->distances[cell] != UNREACHED)
                continue;
            game->distances[cell] = game->distances[queue[head]] + 1;
            queue[tail++] = cell;
        }
    }
}

static int rank_of(const model *game, tl_cell taxi, tl_cell start) {
    int cell = cell_of(game, start), distance = game->distances[cell];
    if (game->mistake == TIE_BY_SEARCH_ORDER)
        return game->order[cell];
    if (game->mistake == NEAREST_AS_CROW_FLIES)
        distance = abs(taxi.row - start.row) + abs(taxi.column - start.column);
    return distance * TL_TAXI_CELLS +
           (game->mistake == TIE_BY_COLUMN ? start.column * game->city->side + start.row : cell);
}

static int choose(model *game, tl_cell taxi) {
    search_from(game, taxi, false);
    int chosen = NOBODY;
    const tl_passenger *passengers = game->city->passengers;
    for (int i = 0; i < game->city->passenger_count; i++) {
        int distance = game->distances[cell_of(game, passengers[i].start)];
        if (game->waiting[i] && distance >= (game->mistake == OWN_CELL_MISSED) &&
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
            if ((game->mistake == ONE_GRID &&
                 tl_cell_equal(passengers[i].destination, passengers[j].start)) ||
                (i != j && tl_cell_equal(passengers[i].destination, passengers[j].destination)))
                return true;
    return false;
}

static bool runs_dry(taxi_mistake mistake, int fuel, int approach, int ride) {
    if (mistake == FUEL_CHECKED_APART)
        return fuel < approach || fuel < ride;
    return fuel < approach + ride + (mistake == EMPTY_TANK_FAILS);
}

static int drive(model *game) {
    const tl_taxi_case *city = game->city;
    if ((game->mistake == ONE_GRID || game->mistake == SHARED_DESTINATION_LOST) &&
        loses_a_point(game))
        return TL_NO_WAY;
    tl_cell taxi = city->taxi;
    int fuel = city->fuel;
    for (int trip = 0; trip < city->passenger_count; trip++) {
        int chosen = choose(game, taxi);
        if (chosen == NOBODY)
            return game->mistake == STRANDED_IGNORED ? fuel : TL_NO_WAY;
        int approach = game->distances[cell_of(game, city->passengers[chosen].start)];
        game->waiting[chosen] = false;
        search_from(game, city->passengers[chosen].start, true);
        taxi = city->passengers[chosen].destination;
        int ride = game->distances[cell_of(game, taxi)];
        if ((ride == UNREACHED && game->mistake != DESTINATION_ASSUMED) ||
            runs_dry(game->mistake, fuel, approach, ride))
            return TL_NO_WAY;
        fuel += ride + (game->mistake == REFUND_INCLUDES_APPROACH ? approach : -approach);
    }
    return fuel;
}

void taxi_model_solve(const tl_call *call, const void *input, tl_answer *answer) {
    model game = {.city = input, .mistake = (taxi_mistake)call->solver->variant};
    for (int i = 0; i < game.city->passenger_count; i++)
        game.waiting[i] = true;
    tl_answer_set(answer, drive(&game));
}
