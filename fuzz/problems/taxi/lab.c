// The fuzzing side of the taxi problem.
#include "base/translation.h"
#include "fuzz/features.h"
#include "fuzz/problems/taxi/model.h"
#include "fuzz/problems/taxi/parts.h"
#include "solver/taxi/parts.h"

tl_size taxi_size(const void *input) {
    const tl_taxi_case *city = input;
    return (tl_size){city->side, city->side};
}

static const char *size_objection(tl_size size) {
    bool legal = size.rows == size.columns && size.rows >= 2 && size.rows <= TL_TAXI_SIDE;
    return legal ? NULL : N_("the map is a square with a side from 2 to 20");
}

enum { BAND_SIDE, BAND_PASSENGERS, BAND_GAIN, BAND_FUEL, BAND_COINCIDENCE };

static void note_features(const void *input, const tl_answer *answer, uint8_t *features) {
    const tl_taxi_case *city = input;
    bool fails = answer->values[0] == TL_NO_WAY;
    note_value(features, BAND_SIDE, 2 * city->side + fails);
    note_magnitude(features, BAND_PASSENGERS, 2 * city->passenger_count + fails);
    note_value(features, BAND_GAIN,
               fails ? -1 : 20 + clamped(answer->values[0] - city->fuel, -20, 20));
    note_value(features, BAND_FUEL, 2 * lesser(city->fuel, 20) + fails);
    for (int i = 0; i < lesser(city->passenger_count, 8); i++) {
        const tl_passenger *one = &city->passengers[i];
        for (const tl_passenger *other = city->passengers; other < one; other++)
            note_value(features, BAND_COINCIDENCE,
                       fails + 2 * tl_cell_equal(one->destination, other->destination) +
                           4 * tl_cell_equal(one->start, other->destination) +
                           8 * (taxi_apart(city->taxi, one->start) ==
                                taxi_apart(city->taxi, other->start)) +
                           16 * tl_cell_equal(city->taxi, one->start));
    }
}

static const extreme_case EXTREMES[] = {
    {"last-drop", {20, 20}, .family = "last-drop"},
    {"ties", {20, 20}, .family = "ties"},
    {"maze", {20, 20}, .family = "maze"},
    {0},
};

const problem_lab taxi_lab = {
    .folder = "taxi",
    .families = taxi_families,
    .faults = taxi_faults,
    .workloads = taxi_workloads,
    .extremes = EXTREMES,
    .full_size_every = 64,
    .size_of = taxi_size,
    .size_objection = size_objection,
    .mutate = taxi_mutate,
    .shrink = taxi_shrink,
    .note_features = note_features,
    .symmetry = N_("the passengers are listed in another order"),
    .symmetry_count = 2,
    .transform = taxi_transform,
    .traits = &taxi_traits_table,
    .solve_mistakenly = taxi_model_solve,
    .tell_misplay = taxi_tell_misplay,
};
