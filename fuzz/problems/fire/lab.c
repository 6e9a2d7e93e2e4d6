// The fuzzing side of the fire problem.
#include "base/translation.h"
#include "fuzz/features.h"
#include "fuzz/problems/fire/model.h"
#include "fuzz/problems/fire/parts.h"

static tl_size size_of(const void *input) {
    const tl_fire_map *first = ((const tl_fire_case *)input)->maps;
    return (tl_size){first->rows, first->columns};
}

static const char *size_objection(tl_size size) {
    return greater(size.rows, size.columns) > TL_FIRE_SIDE ? N_("each side is from 1 to 1000")
                                                           : NULL;
}

enum { BAND_MAPS, BAND_SECONDS, BAND_SHAPE, BAND_FIRES, BAND_DETOUR };

static void note_features(const void *input, const tl_answer *answer, uint8_t *features) {
    const tl_fire_case *maps = input;
    note_magnitude(features, BAND_MAPS, maps->map_count);
    for (int i = 0; i < lesser(maps->map_count, 4); i++) {
        const tl_fire_map *map = &maps->maps[i];
        int seconds = answer->values[i], fires = 0;
        for (int word = 0; word < map->rows * map->stride; word++)
            fires += __builtin_popcountll(tl_fire_flames(maps, map, 0)[word]);
        int straight = 1 + fire_steps_to_border(map);
        note_magnitude(features, BAND_SECONDS, seconds);
        note_value(features, BAND_SHAPE,
                   lesser(map->rows, 6) * 8 + lesser(map->columns, 6) + 64 * (map->stride > 1));
        note_value(features, BAND_FIRES, lesser(fires, 5) * 8 + lesser(seconds + 1, 7));
        note_value(features, BAND_DETOUR,
                   seconds < 0 ? lesser(straight, 8) : 10 + lesser(seconds - straight, 12));
    }
}

static const extreme_case EXTREMES[] = {
    {"wide", {3, 1000}, .family = "word-edge"},
    {"tall", {1000, 3}, .family = "open"},
    {"long-race", {1000, 12}, .family = "race"},
    {"wide-race", {12, 1000}, .family = "race"},
    {0},
};

const problem_lab fire_lab = {
    .folder = "fire",
    .families = fire_families,
    .faults = fire_faults,
    .workloads = fire_workloads,
    .extremes = EXTREMES,
    .full_size_every = 2048,
    .size_of = size_of,
    .size_objection = size_objection,
    .mutate = fire_mutate,
    .shrink = fire_shrink,
    .note_features = note_features,
    .symmetry = N_("the maps are rotated or mirrored"),
    .symmetry_count = 7,
    .transform = fire_transform,
    .traits = &fire_traits_table,
    .solve_mistakenly = fire_model_solve,
    .tell_misplay = fire_tell_misplay,
};
