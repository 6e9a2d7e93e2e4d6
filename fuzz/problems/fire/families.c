// The families of fire cases, and the benchmark's workloads.
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/generate.h"
#include "fuzz/problems/fire/parts.h"

#include <stdlib.h>

static const int LARGEST_SIDE[TIER_COUNT] = {4, 9, 32, TL_FIRE_SIDE};

// Draws one map with its runner.
typedef sketch map_painter(const case_request *request, dice *random);

static sketch open_map(const case_request *request, dice *random, int least_side) {
    return sketch_new(choose_size(request, random, least_side, LARGEST_SIDE), '.');
}

// In the middle third, since a runner near the border makes the rest of the map pointless.
static void place_runner_inside(sketch *map, dice *random) {
    int row = roll_between(random, map->rows / 3, map->rows - 1 - map->rows / 3);
    *sketch_at(map, row,
               roll_between(random, map->columns / 3, map->columns - 1 - map->columns / 3)) = '@';
}

static void light_fires(sketch *map, dice *random, int least, int most) {
    for (int count = roll_between(random, least, most); count > 0; count--) {
        int cell = sketch_pick(map, random, '.');
        if (cell >= 0)
            map->cells[cell] = '*';
    }
}

static void fill_at_random(sketch *map, dice *random, int most_walls) {
    sketch_scatter(map, random, 0, most_walls, '#');
    place_runner_inside(map, random);
    light_fires(map, random, 0, 4);
}

static sketch paint_uniform(const case_request *request, dice *random) {
    sketch map = open_map(request, random, 1);
    sketch_scatter(&map, random, 0, 45, '#');
    if (roll_percent(random, 40))
        sketch_scatter(&map, random, 0, 12, '*');
    map.cells[roll_below(random, sketch_area(&map))] = '@';
    light_fires(&map, random, 0, 2);
    return map;
}

static sketch paint_open(const case_request *request, dice *random) {
    sketch map = open_map(request, random, 3);
    fill_at_random(&map, random, 8);
    return map;
}

static sketch paint_maze(const case_request *request, dice *random) {
    sketch map = open_map(request, random, 3);
    sketch_maze(&map, random, roll_between(random, 0, 15));
    sketch_turn(&map, roll_below(random, 4));
    place_runner_inside(&map, random);
    light_fires(&map, random, 0, 2);
    return map;
}

// One door in the top wall, and a fire as far from it as the runner is, give or take a cell.
static sketch paint_race(const case_request *request, dice *random) {
    sketch map = open_map(request, random, 4);
    if (lesser(map.rows, map.columns) < 3) {
        fill_at_random(&map, random, 0);
        return map;
    }
    sketch_wall_in(&map);
    place_runner_inside(&map, random);
    int door = roll_between(random, 1, map.columns - 2), runner = sketch_find(&map, '@');
    map.cells[door] = '.';
    int distance =
        runner / map.columns + abs(runner % map.columns - door) + roll_between(random, -1, 2);
    for (int tries = 0; tries < 20; tries++) {
        int column = roll_below(random, map.columns), row = distance - abs(column - door);
        if (row > 0 && row < map.rows && *sketch_at(&map, row, column) == '.') {
            *sketch_at(&map, row, column) = '*';
            break;
        }
    }
    sketch_turn(&map, roll_below(random, 4));
    return map;
}

static sketch paint_border(const case_request *request, dice *random) {
    sketch map = open_map(request, random, 1);
    sketch_scatter(&map, random, 0, 60, '#');
    sketch_scatter(&map, random, 0, 40, '*');
    map.cells[roll_below(random, map.columns)] = '@';
    sketch_turn(&map, roll_below(random, request->size.rows ? 4 : 8));
    return map;
}

static sketch paint_thin(const case_request *request, dice *random) {
    tl_size size = request->size;
    if (!size.rows) {
        size.rows = roll_between(random, 1, 3);
        size.columns =
            roll_percent(random, 30) ? 1 : roll_between(random, 1, LARGEST_SIDE[request->tier]);
    }
    sketch map = sketch_new(size, '.');
    fill_at_random(&map, random, 50);
    sketch_turn(&map, roll_below(random, request->size.rows ? 4 : 8));
    return map;
}

static sketch paint_sealed_fire(const case_request *request, dice *random) {
    sketch map = open_map(request, random, 4);
    place_runner_inside(&map, random);
    light_fires(&map, random, 1, 1);
    int fire = sketch_find(&map, '*');
    for (int cell = 0; fire >= 0 && cell < sketch_area(&map); cell++)
        if (map.cells[cell] == '.' && abs(cell / map.columns - fire / map.columns) +
                                              abs(cell % map.columns - fire % map.columns) ==
                                          1)
            map.cells[cell] = '#';
    return map;
}

// A hall that is open only at its ends, so that the way out crosses the words' boundaries.
static sketch paint_word_edge(const case_request *request, dice *random) {
    tl_size size = request->size;
    if (!size.rows) {
        size.rows = roll_between(random, 3, 6);
        size.columns = word_edge_side(random);
    }
    sketch map = sketch_new(size, '.');
    sketch_scatter(&map, random, 0, 6, '#');
    for (int column = 0; column < size.columns; column++)
        *sketch_at(&map, 0, column) = *sketch_at(&map, size.rows - 1, column) = '#';
    *sketch_at(&map, size.rows / 2, roll_below(random, size.columns)) = '@';
    light_fires(&map, random, 0, 2);
    sketch_turn(&map, roll_below(random, request->size.rows || roll_percent(random, 75) ? 4 : 8));
    return map;
}

static sketch paint_winding(const case_request *request, dice *random) {
    tl_size size = choose_size(request, random, 5, LARGEST_SIDE);
    bool upright = roll_percent(random, 50);
    sketch map = sketch_new(upright ? size : (tl_size){size.columns, size.rows}, '#');
    sketch inside =
        sketch_new((tl_size){greater(map.rows - 2, 0), greater(map.columns - 2, 1)}, '.');
    sketch_snake(&inside);
    for (int cell = 0; map.columns > 2 && cell < sketch_area(&inside); cell++)
        *sketch_at(&map, cell / inside.columns + 1, cell % inside.columns + 1) = inside.cells[cell];
    sketch_free(&inside);
    // The fire follows on the runner's heels from one end, and the door is at the other.
    int first = sketch_find(&map, '.'), last = sketch_area(&map) - 1;
    while (last > 0 && map.cells[last] != '.')
        last--;
    if (first >= 0) {
        map.cells[last + map.columns] = '.';
        map.cells[first] = '*';
    }
    map.cells[lesser(first + 1, sketch_area(&map) - 1)] = '@';
    sketch_turn(&map, upright ? 0 : 4);
    return map;
}

static sketch paint_no_door(const case_request *request, dice *random) {
    sketch map = open_map(request, random, 3);
    if (lesser(map.rows, map.columns) >= 3)
        sketch_wall_in(&map);
    place_runner_inside(&map, random);
    light_fires(&map, random, 0, 1);
    return map;
}

static bool make_maps(const case_request *request, dice *random, map_painter *paint, int count,
                      void *input) {
    tl_fire_clear(input);
    for (int i = 0; i < count; i++) {
        sketch map = paint(request, random);
        fire_add_sketch(input, &map);
    }
    return true;
}

// Several maps in one input show state that is left over from one to the next.
#define FAMILY_OF(painter)                                                                         \
    static bool make_##painter(const case_request *request, dice *random, void *input) {           \
        bool single =                                                                              \
            request->tier == TIER_FULL || request->size.rows || roll_percent(random, 50);          \
        return make_maps(request, random, paint_##painter,                                         \
                         single ? 1 : roll_between(random, 2, 4), input);                          \
    }

FAMILY_OF(uniform)
FAMILY_OF(open)
FAMILY_OF(maze)
FAMILY_OF(race)
FAMILY_OF(border)
FAMILY_OF(thin)
FAMILY_OF(sealed_fire)
FAMILY_OF(word_edge)
FAMILY_OF(winding)
FAMILY_OF(no_door)

static bool make_many_maps(const case_request *request, dice *random, void *input) {
    case_request each = *request;
    each.tier = TIER_MEDIUM;
    return make_maps(&each, random, paint_open, TL_FIRE_MAPS, input);
}

static bool make_largest(const case_request *request, dice *random, void *input) {
    return make_maps(request, random, paint_open, TL_FIRE_MAPS, input);
}

const case_family fire_families[] = {
    {"uniform", N_("any size, 0 to 45% walls, few fires or many"), make_uniform, AT_ANY_SIZE},
    {"open", N_("few walls, up to four fires, the runner near the middle"), make_open, AT_ANY_SIZE},
    {"maze", N_("corridors"), make_maze, AT_ANY_SIZE},
    {"race", N_("runner and fire reach the only door within a second of each other"), make_race,
     AT_ANY_SIZE},
    {"border", N_("the runner starts on the border"), make_border, AT_ANY_SIZE},
    {"thin", N_("one to three rows or columns, down to 1x1"), make_thin, AT_ANY_SIZE},
    {"sealed-fire", N_("a fire that walls keep in, so that most cells never burn"),
     make_sealed_fire, AT_ANY_SIZE},
    {"word-edge", N_("halls of length 63, 64, 65, 127, 128 or 129"), make_word_edge, AT_ANY_SIZE},
    {"winding",
     N_("one corridor of half a million cells, for programs that sweep the map every second"),
     make_winding, AT_FULL_SIZE},
    {"no-door", N_("a million cells to search, and no way out"), make_no_door, AT_FULL_SIZE},
    {"many-maps", N_("100 maps of modest size"), make_many_maps, AT_FULL_SIZE},
    {"largest", N_("100 maps of 1000x1000: the 100 MB input"), make_largest, ON_REQUEST},
    {0},
};

const workload fire_workloads[] = {
    {"open", N_("1000x1000, few walls"), make_open, {1000, 1000}, 12},
    {"open-tenth", N_("the same at 316x316"), make_open, {316, 316}, 64},
    {"open-hundredth", N_("the same at 100x100"), make_open, {100, 100}, 64},
    {"open-small", N_("the same at 32x32"), make_open, {32, 32}, 256},
    {"uniform", N_("1000x1000, 0 to 45% walls"), make_uniform, {1000, 1000}, 12},
    {"maze", N_("1000x1000 mazes"), make_maze, {1000, 1000}, 8},
    {"race", N_("1000x1000 with one door"), make_race, {1000, 1000}, 6},
    {"border", N_("1000x1000, out in one second"), make_border, {1000, 1000}, 6},
    {"thin", "3x1000", make_thin, {3, 1000}, 256},
    {"sealed-fire", N_("1000x1000 with no fire to speak of"), make_sealed_fire, {1000, 1000}, 6},
    {"word-edge", N_("5x65 halls"), make_word_edge, {5, 65}, 512},
    {"winding", N_("1000x1000, one corridor"), make_winding, {1000, 1000}, 4},
    {"no-door", N_("1000x1000 with no way out"), make_no_door, {1000, 1000}, 6},
    {0},
};
