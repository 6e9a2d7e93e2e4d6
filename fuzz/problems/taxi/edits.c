// Changes to a taxi case that keep it legal: mutations, symmetries and shrink steps.
#include "base/numbers.h"
#include "fuzz/problems/taxi/parts.h"

#include <string.h>

enum { LARGEST_GROWN_SIDE = 8 };

tl_cell taxi_random_cell(const tl_taxi_case *city, dice *random) {
    for (int tries = 0;; tries++) {
        int cell = roll_below(random, city->side * city->side);
        if (!city->walls[cell / city->side][cell % city->side] || tries == 6)
            return (tl_cell){(uint8_t)(cell / city->side), (uint8_t)(cell % city->side)};
    }
}

// The taxi is point 0; then come each passenger's start and destination.
static int point_count(const tl_taxi_case *city) {
    return 1 + 2 * city->passenger_count;
}

static tl_cell *point_at(tl_taxi_case *city, int number) {
    if (number == 0)
        return &city->taxi;
    tl_passenger *passenger = &city->passengers[(number - 1) / 2];
    return number % 2 ? &passenger->start : &passenger->destination;
}

bool taxi_repair(tl_taxi_case *city) {
    bool taken[TL_TAXI_SIDE][TL_TAXI_SIDE] = {{false}};
    int kept = 0;
    for (int i = 0; i < city->passenger_count; i++) {
        tl_passenger passenger = city->passengers[i];
        if (taken[passenger.start.row][passenger.start.column] ||
            tl_cell_equal(passenger.start, passenger.destination))
            continue;
        taken[passenger.start.row][passenger.start.column] = true;
        city->passengers[kept++] = passenger;
    }
    city->passenger_count = kept;
    for (int i = 0; i < point_count(city); i++)
        city->walls[point_at(city, i)->row][point_at(city, i)->column] = 0;
    return kept > 0;
}

// Points on a line that goes move to the next one.
static void cut_row_and_column(tl_taxi_case *city, int row, int column) {
    city->side--;
    for (int down = 0; down < city->side; down++)
        for (int across = 0; across < city->side; across++)
            city->walls[down][across] =
                city->walls[down + (down >= row)][across + (across >= column)];
    for (int i = 0; i < point_count(city); i++) {
        tl_cell *point = point_at(city, i);
        point->row = (uint8_t)lesser(point->row - (point->row > row), city->side - 1);
        point->column = (uint8_t)lesser(point->column - (point->column > column), city->side - 1);
    }
}

static void drop_passengers(tl_taxi_case *city, stretch dropped) {
    city->passenger_count -= dropped.count;
    memmove(city->passengers + dropped.first, city->passengers + dropped.first + dropped.count,
            (size_t)(city->passenger_count - dropped.first) * sizeof *city->passengers);
}

static void resize(tl_taxi_case *city, dice *random) {
    if (roll_percent(random, 50) && city->side > 2) {
        int row = roll_below(random, city->side);
        cut_row_and_column(city, row, roll_below(random, city->side));
    } else if (city->side < LARGEST_GROWN_SIDE) {
        for (int i = 0; i <= city->side; i++)
            city->walls[city->side][i] = city->walls[i][city->side] = 0;
        city->side++;
    }
}

void taxi_mutate(void *input, dice *random) {
    tl_taxi_case city = *(tl_taxi_case *)input;
    tl_cell cell = taxi_random_cell(&city, random),
            other = *point_at(&city, roll_below(random, point_count(&city)));
    int kind = roll_below(random, 10), any = roll_below(random, city.side * city.side);
    if (kind == 0)
        resize(&city, random);
    else if (kind == 1)
        drop_passengers(&city, (stretch){roll_below(random, city.passenger_count), 1});
    else if (kind == 2 && city.passenger_count < TL_TAXI_CELLS)
        city.passengers[city.passenger_count++] =
            (tl_passenger){cell, taxi_random_cell(&city, random)};
    else if (kind == 3)
        city.fuel = clamped(city.fuel + roll_between(random, -2, 2), 1, TL_TAXI_MOST_FUEL);
    else if (kind == 4)
        city.fuel = roll_between(random, 1, 6 * city.side);
    else if (kind <= 7)
        *point_at(&city, roll_below(random, point_count(&city))) = kind == 7 ? other : cell;
    else
        city.walls[any / city.side][any % city.side] ^= 1;
    if (taxi_repair(&city))
        *(tl_taxi_case *)input = city;
}

// Turning the map would change who wins a tie, but the order of the list must not matter.
void taxi_transform(const void *input, int way, void *image) {
    const tl_taxi_case *city = input;
    tl_taxi_case *reordered = image;
    *reordered = *city;
    for (int i = 0, count = city->passenger_count; i < count; i++)
        reordered->passengers[i] = city->passengers[way == 1 ? count - 1 - i : (i + 1) % count];
}

static bool clear_walls(tl_taxi_case *city, stretch cells) {
    bool changed = false;
    for (int cell = cells.first; cell < cells.first + cells.count; cell++) {
        changed |= city->walls[cell / city->side][cell % city->side];
        city->walls[cell / city->side][cell % city->side] = 0;
    }
    return changed;
}

static bool move_point_back(tl_taxi_case *city, int number, int cell) {
    tl_cell *point = point_at(city, number);
    bool earlier = cell < point->row * city->side + point->column;
    *point = (tl_cell){(uint8_t)(cell / city->side), (uint8_t)(cell % city->side)};
    return earlier;
}

// Skips the first trip: the taxi starts where a dropped passenger was going.
static bool start_after(tl_taxi_case *city, int passenger) {
    city->taxi = city->passengers[passenger].destination;
    drop_passengers(city, (stretch){passenger, 1});
    return true;
}

step_outcome taxi_shrink(const void *input, size_t step, void *simpler) {
    tl_taxi_case *city = simpler;
    *city = *(const tl_taxi_case *)input;
    int area = city->side * city->side, choice = 0;
    stretch part;
    bool taken = true;
    if (step_stretch(&step, city->passenger_count, &part))
        drop_passengers(city, part);
    else if (step_among(&step, city->passenger_count, &choice))
        taken = start_after(city, choice);
    else if (city->side > 2 && step_among(&step, area, &choice))
        cut_row_and_column(city, choice / city->side, choice % city->side);
    else if (step_stretch(&step, area, &part))
        taken = clear_walls(city, part);
    else if (step_among(&step, lesser(point_count(city), 9) * area, &choice))
        taken = move_point_back(city, choice / area, choice % area);
    else if (!step_lower(&step, 1, &city->fuel))
        return STEPS_ENDED;
    return taken && taxi_repair(city) ? STEP_TAKEN : STEP_SKIPPED;
}
