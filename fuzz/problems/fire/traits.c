// What experiments need to know of fire cases: their traits, their parts and their effort.
#include "base/translation.h"
#include "fuzz/generate.h"
#include "fuzz/problems/fire/parts.h"
#include "solver/fire/timeline.h"
#include "solver/grid.h"

enum {
    SEVERAL_MAPS,
    ESCAPE_BEFORE_ANOTHER,
    WAY_OUT,
    NO_WAY_OUT,
    BORDER_START,
    NO_FIRE,
    SEVERAL_FIRES,
    UNBURNT_CELL,
    FIRE_HINDERS,
    DEAD_HEAT,
    LAST_MOMENT,
    WALLED_IN,
    ONLY_LEFT, // These four are in the order of the steps.
    ONLY_RIGHT,
    ONLY_TOP,
    ONLY_BOTTOM,
    TRAIT_COUNT
};

static const case_trait TRAITS[TRAIT_COUNT + 1] = {
    [SEVERAL_MAPS] = {"several-maps", N_("with more than one map")},
    [ESCAPE_BEFORE_ANOTHER] = {"escape-before-another",
                               N_("where a map with a way out is followed by another map")},
    [WAY_OUT] = {"way-out", N_("with a map that has a way out")},
    [NO_WAY_OUT] = {"no-way-out", N_("with a map that has no way out")},
    [BORDER_START] = {"border-start", N_("with a map where the runner starts on the border")},
    [NO_FIRE] = {"no-fire", N_("with a map that has no fire")},
    [SEVERAL_FIRES] = {"several-fires", N_("with a map that has more than one fire")},
    [UNBURNT_CELL] = {"unburnt-way",
                      N_("with a map where the runner gets out from inside, over cells "
                         "that never burn")},
    [FIRE_HINDERS] = {"fire-hinders",
                      N_("with a map where the fire blocks or lengthens the way out")},
    [DEAD_HEAT] = {"dead-heat",
                   N_("with a map whose answer would change if the runner could enter a "
                      "cell in the second in which it ignites")},
    [LAST_MOMENT] = {"last-moment", N_("with a map where every best way out leaves a cell in the "
                                       "second in which it ignites")},
    [WALLED_IN] = {"walled-in", N_("with a map where walls alone keep the runner in")},
    [ONLY_LEFT] = {"exit-left", N_("with a map where every best way out crosses the left edge")},
    [ONLY_RIGHT] = {"exit-right", N_("with a map where every best way out crosses the right edge")},
    [ONLY_TOP] = {"exit-top", N_("with a map where every best way out crosses the top edge")},
    [ONLY_BOTTOM] = {"exit-bottom",
                     N_("with a map where every best way out crosses the bottom edge")},
};

static int count_cells(const fire_timeline *times, char symbol) {
    int count = 0;
    for (int cell = 0; cell < times->rows * times->columns; cell++)
        count += times->cells[cell] == symbol;
    return count;
}

static uint64_t traits_of_edges(const fire_timeline *times, int seconds) {
    uint64_t edges = 0;
    for (int i = 0; i < times->reached_count; i++) {
        int cell = times->reached[i], row = cell / times->columns, column = cell % times->columns;
        for (int step = 0; step < 4 && times->arrives[cell] + 1 == seconds; step++)
            edges |= trait_if(ONLY_LEFT + step,
                              !grid_contains(times->rows, times->columns, row + STEP_ROW[step],
                                             column + STEP_COLUMN[step]));
    }
    return __builtin_popcountll(edges) == 1 ? edges : 0;
}

static int seconds_with_grace(fire_timeline *times, int grace) {
    tl_fire_run(times, grace);
    return fire_seconds(times);
}

static uint64_t traits_of_map(fire_timeline *times) {
    int seconds = fire_seconds(times), fires = count_cells(times, '*');
    int start_burns = times->burns[times->reached[0]];
    bool out = seconds != TL_NO_WAY;
    uint64_t traits = traits_of_edges(times, seconds);
    traits |= trait_if(out ? WAY_OUT : NO_WAY_OUT, true) | trait_if(BORDER_START, seconds == 1) |
              trait_if(NO_FIRE, fires == 0) | trait_if(SEVERAL_FIRES, fires > 1) |
              trait_if(UNBURNT_CELL, seconds > 1 && start_burns == FIRE_NEVER);
    traits |= trait_if(DEAD_HEAT, seconds_with_grace(times, 1) != seconds);
    traits |= trait_if(LAST_MOMENT,
                       out && (start_burns == 1 || seconds_with_grace(times, -1) != seconds));
    int without_fire = seconds_with_grace(times, times->rows * times->columns);
    return traits | trait_if(FIRE_HINDERS, without_fire != seconds) |
           trait_if(WALLED_IN, without_fire == TL_NO_WAY);
}

static uint64_t traits_of(const tl_problem *problem, const void *input) {
    (void)problem;
    const tl_fire_case *maps = input;
    uint64_t traits = trait_if(SEVERAL_MAPS, maps->map_count > 1);
    for (int i = 0; i < maps->map_count; i++) {
        traits |= trait_if(ESCAPE_BEFORE_ANOTHER, traits >> WAY_OUT & 1);
        fire_timeline times = tl_fire_timeline(maps, i);
        traits |= traits_of_map(&times);
        tl_fire_timeline_close(&times);
    }
    return traits;
}

static int largest_map(const tl_fire_case *maps) {
    int largest = 0;
    for (int i = 1; i < maps->map_count; i++)
        if (maps->maps[i].rows * maps->maps[i].columns >
            maps->maps[largest].rows * maps->maps[largest].columns)
            largest = i;
    return largest;
}

static void describe_effort(const void *input, tl_text *out) {
    const tl_fire_case *maps = input;
    fire_timeline times = tl_fire_timeline(maps, largest_map(maps));
    int seconds = fire_seconds(&times), in_time = 0, burning = 0;
    for (int cell = 0; cell < times.rows * times.columns; cell++) {
        burning += times.burns[cell] != FIRE_NEVER;
        in_time += times.arrives[cell] < (seconds == TL_NO_WAY ? FIRE_NEVER : seconds);
    }
    if (maps->map_count > 1)
        tl_text_format(out, _("There are %d maps, and the largest is %d wide and %d high. "),
                       maps->map_count, times.columns, times.rows);
    else
        tl_text_format(out, _("The map is %d wide and %d high. "), times.columns, times.rows);
    tl_text fire = {0};
    tl_text_format(&fire, burning ? _("the fire reaches %d") : _("there is no fire"), burning);
    if (seconds == TL_NO_WAY)
        tl_text_format(out,
                       P_("It has no way out, and the runner can reach %d cell; %s.",
                          "It has no way out, and the runner can reach %d cells; %s.", in_time),
                       in_time, fire.data);
    else
        tl_text_format(out,
                       P_("The way out takes %d s, in which the runner can reach %d cell; %s.",
                          "The way out takes %d s, in which the runner can reach %d cells; %s.",
                          in_time),
                       seconds, in_time, fire.data);
    tl_text_free(&fire);
    tl_fire_timeline_close(&times);
}

static tl_size size_within(const void *input, int side) {
    const tl_fire_case *maps = input;
    const tl_fire_map *map = &maps->maps[largest_map(maps)];
    return size_cut_to((tl_size){map->rows, map->columns}, side);
}

static bool make_room(tl_size size, bool burns, void *input) {
    sketch map = sketch_new(size, '.');
    sketch_wall_in(&map);
    if (burns)
        *sketch_at(&map, size.rows > 1, size.columns > 1) = '*';
    *sketch_at(&map, size.rows / 2, size.columns / 2) = '@';
    tl_fire_clear(input);
    fire_add_sketch(input, &map);
    return true;
}

static bool make_empty_room(const case_request *request, dice *random, void *input) {
    (void)random;
    return make_room(request->size, false, input);
}

static bool make_burning_room(const case_request *request, dice *random, void *input) {
    (void)random;
    return make_room(request->size, true, input);
}

static const case_family PLAIN_FAMILIES[] = {
    {"empty-room", .make = make_empty_room},     // Walls all round, and the runner in the middle.
    {"burning-room", .make = make_burning_room}, // The same with a fire in one corner.
    {0},
};

static bool split(const void *input, size_t part, void *single) {
    const tl_fire_case *maps = input;
    if (part >= (size_t)maps->map_count)
        return false;
    sketch map = fire_to_sketch(maps, (int)part);
    tl_fire_clear(single);
    fire_add_sketch(single, &map);
    return true;
}

static tl_size grid_size(const void *input) {
    const tl_fire_case *maps = input;
    const tl_fire_map *map = maps->maps;
    while (map->rows == map->columns && map + 1 < maps->maps + maps->map_count)
        map++;
    return (tl_size){map->rows, map->columns};
}

static void square(const void *input, int way, void *padded) {
    const tl_fire_case *maps = input;
    tl_fire_clear(padded);
    for (int i = 0; i < maps->map_count; i++) {
        sketch map = fire_to_sketch(maps, i);
        sketch_square(&map, way);
        fire_add_sketch(padded, &map);
    }
}

const case_traits fire_traits_table = {
    .cases_word = N_("inputs"),
    .traits = TRAITS,
    .traits_of = traits_of,
    .describe_effort = describe_effort,
    .size_within = size_within,
    .plain_families = PLAIN_FAMILIES,
    .split = split,
    .grid_size = grid_size,
    .square = square,
};
