// The families of taxi cases, and the benchmark's workloads.
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/generate.h"
#include "fuzz/problems/taxi/parts.h"

#include <stdlib.h>

static const int LARGEST_SIDE[TIER_COUNT] = {3, 6, 12, TL_TAXI_SIDE};

static sketch open_map(const case_request *request, dice *random, int least_side) {
    int side = choose_size(request, random, least_side, LARGEST_SIDE).rows;
    return sketch_new((tl_size){side, side}, '.');
}

// Takes over the sketch, and adds up to `count` passengers and ample fuel.
static void populate(tl_taxi_case *city, sketch *map, dice *random, int count) {
    *city = (tl_taxi_case){.side = map->rows,
                           .fuel = roll_between(random, 2 * sketch_area(map), TL_TAXI_MOST_FUEL)};
    for (int cell = 0; cell < sketch_area(map); cell++)
        city->walls[cell / map->columns][cell % map->columns] = map->cells[cell] == '#';
    city->taxi = taxi_random_cell(city, random);
    do {
        city->passenger_count = lesser(count, sketch_area(map));
        for (int i = 0; i < city->passenger_count; i++) {
            city->passengers[i].start = taxi_random_cell(city, random);
            city->passengers[i].destination = taxi_random_cell(city, random);
        }
    } while (!taxi_repair(city));
    sketch_free(map);
}

// A few on small maps, since one stranded passenger hides everything else.
static int some(const case_request *request, const sketch *map, dice *random) {
    bool crowd = request->tier == TIER_FULL || roll_percent(random, 15);
    return roll_between(random, 1, crowd ? sketch_area(map) : map->rows);
}

static tl_taxi_case *scattered(const case_request *request, dice *random, int least, int most,
                               void *input) {
    sketch map = open_map(request, random, 2);
    sketch_scatter(&map, random, least, most, '#');
    populate(input, &map, random, some(request, &map, random));
    return input;
}

static bool make_uniform(const case_request *request, dice *random, void *input) {
    tl_taxi_case *city = scattered(request, random, 0, 35, input);
    if (roll_percent(random, 60))
        city->fuel = roll_between(random, 1, 6 * city->side);
    return true;
}

static bool make_open(const case_request *request, dice *random, void *input) {
    return scattered(request, random, 0, 8, input);
}

static bool make_maze(const case_request *request, dice *random, void *input) {
    sketch map = open_map(request, random, 3);
    sketch_maze(&map, random, 5);
    populate(input, &map, random, some(request, &map, random));
    return true;
}

static bool make_ties(const case_request *request, dice *random, void *input) {
    tl_taxi_case *city = scattered(request, random, 0, 20, input);
    int radius = roll_between(random, 1, city->side - 1), count = 0;
    for (int tries = 0; tries < 12 * city->side && count < lesser(4, city->side * city->side);
         tries++) {
        tl_cell start = taxi_random_cell(city, random);
        if (abs(start.row - city->taxi.row) + abs(start.column - city->taxi.column) == radius)
            city->passengers[count++] = (tl_passenger){start, taxi_random_cell(city, random)};
    }
    city->passenger_count = count;
    return taxi_repair(city);
}

static bool make_last_drop(const case_request *request, dice *random, void *input) {
    tl_taxi_case *city = scattered(request, random, 0, 15, input);
    int enough = 2 * city->side * city->side, too_little = 0;
    while (enough - too_little > 1) {
        tl_answer answer;
        city->fuel = (enough + too_little) / 2;
        tl_solve_once(request->problem, city, &answer);
        *(answer.values[0] == TL_NO_WAY ? &too_little : &enough) = city->fuel;
    }
    city->fuel = greater(1, enough - roll_below(random, 2));
    return true;
}

static bool make_shared_cells(const case_request *request, dice *random, void *input) {
    sketch map = open_map(request, random, 2);
    sketch_scatter(&map, random, 0, 15, '#');
    tl_taxi_case *city = input;
    populate(city, &map, random, 1 + some(request, &map, random));
    for (int i = 0; i < city->passenger_count; i++) {
        const tl_passenger *other = &city->passengers[roll_below(random, city->passenger_count)];
        if (other != &city->passengers[i])
            city->passengers[i].destination =
                roll_percent(random, 50) ? other->start : other->destination;
    }
    if (roll_percent(random, 40))
        city->taxi = city->passengers[0].start;
    return taxi_repair(city);
}

static bool make_walled_off(const case_request *request, dice *random, void *input) {
    tl_taxi_case *city = scattered(request, random, 0, 10, input);
    const tl_passenger *victim = &city->passengers[roll_below(random, city->passenger_count)];
    tl_cell point = roll_percent(random, 50) ? victim->start : victim->destination;
    for (int row = 0; row < city->side; row++)
        for (int column = 0; column < city->side; column++)
            city->walls[row][column] |= abs(row - point.row) + abs(column - point.column) == 1;
    return taxi_repair(city);
}

// Someone waits on every open cell, and wants to go to the opposite side.
static bool fill_up(sketch *map, dice *random, tl_taxi_case *city) {
    populate(city, map, random, 1);
    city->passenger_count = 0;
    for (int cell = 0; cell < city->side * city->side; cell++) {
        tl_cell start = {(uint8_t)(cell / city->side), (uint8_t)(cell % city->side)};
        if (!city->walls[start.row][start.column])
            city->passengers[city->passenger_count++].start = start;
    }
    for (int i = 0; i < city->passenger_count; i++)
        city->passengers[i].destination =
            city->passengers[(i + city->passenger_count / 2) % city->passenger_count].start;
    return taxi_repair(city);
}

static bool make_crowded(const case_request *request, dice *random, void *input) {
    sketch map = open_map(request, random, 2);
    return fill_up(&map, random, input);
}

static bool make_winding(const case_request *request, dice *random, void *input) {
    sketch map = open_map(request, random, 2);
    sketch_snake(&map);
    sketch_turn(&map, roll_below(random, 8));
    return fill_up(&map, random, input);
}

const case_family taxi_families[] = {
    {"uniform", N_("any size, 0 to 35% walls, little fuel or plenty"), make_uniform, AT_ANY_SIZE},
    {"open", N_("few walls and plenty of fuel"), make_open, AT_ANY_SIZE},
    {"maze", N_("corridors, where near by eye is far by road"), make_maze, AT_ANY_SIZE},
    {"ties", N_("several passengers equally far from the taxi"), make_ties, AT_ANY_SIZE},
    {"last-drop", N_("just enough fuel, or one unit too little"), make_last_drop, AT_ANY_SIZE},
    {"shared-cells", N_("shared destinations, destinations on starts, a start under the taxi"),
     make_shared_cells, AT_ANY_SIZE},
    {"walled-off", N_("a start or a destination with walls around it"), make_walled_off,
     AT_ANY_SIZE},
    {"crowded", N_("a passenger on every cell, for programs that search once for each"),
     make_crowded, AT_FULL_SIZE},
    {"winding", N_("one long corridor full of passengers"), make_winding, AT_FULL_SIZE},
    {0},
};

const workload taxi_workloads[] = {
    {"open", N_("20x20, few walls"), make_open, {20, 20}, 48},
    {"open-tenth", N_("the same at 6x6"), make_open, {6, 6}, 1024},
    {"open-quarter", N_("the same at 10x10"), make_open, {10, 10}, 256},
    {"open-half", N_("the same at 14x14"), make_open, {14, 14}, 96},
    {"uniform", N_("20x20, 0 to 35% walls"), make_uniform, {20, 20}, 48},
    {"maze", N_("20x20 mazes"), make_maze, {20, 20}, 48},
    {"ties", N_("20x20, up to four passengers"), make_ties, {20, 20}, 48},
    {"last-drop", N_("20x20, the least fuel"), make_last_drop, {20, 20}, 24},
    {"shared-cells", N_("20x20, shared points"), make_shared_cells, {20, 20}, 24},
    {"walled-off", N_("20x20, one point out of reach"), make_walled_off, {20, 20}, 24},
    {"crowded", N_("20x20, 400 passengers"), make_crowded, {20, 20}, 16},
    {"winding", N_("20x20, one corridor"), make_winding, {20, 20}, 16},
    {0},
};
