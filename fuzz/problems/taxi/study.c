// What experiments need to know of taxi cases: their traits and their effort.
#include "base/memory.h"
#include "fuzz/generate.h"
#include "fuzz/problems/taxi/parts.h"
#include "solver/taxi/parts.h"

enum {
    SUCCESS,
    DRY_ON_APPROACH,
    DRY_ON_RIDE,
    START_CUT_OFF,
    DESTINATION_CUT_OFF,
    LAST_DROP,
    TIE,
    TIE_ACROSS,
    TIE_IN_A_ROW,
    NO_APPROACH,
    DETOUR,
    SEVERAL_PASSENGERS,
    SHARED_DESTINATION,
    DESTINATION_ON_START,
    TRAIT_COUNT
};

static const case_trait TRAITS[TRAIT_COUNT + 1] = {
    [SUCCESS] = {"success", "where every passenger is delivered"},
    [DRY_ON_APPROACH] = {"dry-on-approach", "where the fuel runs out on the way to a passenger"},
    [DRY_ON_RIDE] = {"dry-on-ride", "where the fuel runs out with a passenger on board"},
    [START_CUT_OFF] = {"start-cut-off",
                       "where the day ends because no waiting passenger can be reached"},
    [DESTINATION_CUT_OFF] = {"destination-cut-off",
                             "where the day ends because a destination cannot be reached"},
    [LAST_DROP] = {"last-drop", "where a trip uses exactly the last of the fuel"},
    [TIE] = {"tie", "where two waiting passengers are equally near and nobody is nearer"},
    [TIE_ACROSS] = {"tie-across", "where one of the nearest passengers has the least row and "
                                  "another has a lesser column"},
    [TIE_IN_A_ROW] = {"tie-in-a-row", "where the column settles a tie between passengers"},
    [NO_APPROACH] = {"no-approach", "where the next passenger waits on the taxi's own cell"},
    [DETOUR] = {"detour", "where walls lengthen an approach or a ride"},
    [SEVERAL_PASSENGERS] = {"several-passengers", "with more than one passenger"},
    [SHARED_DESTINATION] = {"shared-destination", "where two passengers share a destination"},
    [DESTINATION_ON_START] = {"destination-on-start",
                              "where one passenger's destination is another's start"},
};

static uint64_t traits_of_passengers(const tl_taxi_case *city) {
    uint64_t traits = trait_if(SEVERAL_PASSENGERS, city->passenger_count > 1);
    const tl_passenger *end = city->passengers + city->passenger_count;
    for (const tl_passenger *one = city->passengers; one < end; one++)
        for (const tl_passenger *other = city->passengers; other < end; other++)
            traits |=
                trait_if(DESTINATION_ON_START, tl_cell_equal(one->destination, other->start)) |
                trait_if(SHARED_DESTINATION,
                         one != other && tl_cell_equal(one->destination, other->destination));
    return traits;
}

static uint64_t traits_of_trip(const tl_taxi_case *city, tl_cell taxi, taxi_trip trip) {
    tl_passenger rider = city->passengers[trip.passenger];
    if (trip.approach == TAXI_FAR)
        return trait_if(START_CUT_OFF, true);
    uint64_t traits = trait_if(NO_APPROACH, trip.approach == 0) |
                      trait_if(DETOUR, trip.approach > taxi_apart(taxi, rider.start));
    if (trip.fuel < trip.approach)
        return traits | trait_if(DRY_ON_APPROACH, true);
    if (trip.ride == TAXI_FAR)
        return traits | trait_if(DESTINATION_CUT_OFF, true);
    return traits | trait_if(DETOUR, trip.ride > taxi_apart(rider.start, rider.destination)) |
           trait_if(DRY_ON_RIDE, trip.fuel < trip.approach + trip.ride) |
           trait_if(LAST_DROP, trip.fuel == trip.approach + trip.ride);
}

static uint64_t traits_of(const tl_problem *problem, const void *input) {
    (void)problem;
    const tl_taxi_case *city = input;
    taxi_log *log = tl_reallocate(NULL, 1, sizeof *log);
    uint64_t traits =
        trait_if(SUCCESS, tl_taxi_play(city, log) != TL_NO_WAY) | traits_of_passengers(city);
    bool fetched[TL_TAXI_CELLS] = {false};
    tl_cell taxi = city->taxi;
    for (const taxi_trip *trip = log->trips; trip < log->trips + log->trip_count; trip++) {
        tl_passenger rider = city->passengers[trip->passenger];
        fetched[trip->passenger] = true;
        traits |= traits_of_trip(city, taxi, *trip);
        for (int i = 0; i < city->passenger_count && trip->approach != TAXI_FAR; i++) {
            tl_cell rival = city->passengers[i].start;
            if (!fetched[i] && taxi_distance(city, log, taxi, rival) == trip->approach)
                traits |= trait_if(TIE, true) |
                          trait_if(TIE_ACROSS, rival.column < rider.start.column) |
                          trait_if(TIE_IN_A_ROW, rival.row == rider.start.row);
        }
        taxi = rider.destination;
    }
    free(log);
    return traits;
}

static void describe_effort(const void *input, tl_text *out) {
    const tl_taxi_case *city = input;
    taxi_log *log = tl_reallocate(NULL, 1, sizeof *log);
    bool fails = tl_taxi_play(city, log) == TL_NO_WAY;
    int delivered = log->trip_count - fails, steps = 0;
    for (int i = 0; i < delivered; i++)
        steps += log->trips[i].approach + log->trips[i].ride;
    tl_text_format(out,
                   "The map is %dx%d, with %d passenger%s. The taxi delivers %d, in %d step%s.",
                   city->side, city->side, city->passenger_count, plural(city->passenger_count),
                   delivered, steps, plural(steps));
    free(log);
}

static tl_size grid_size(const void *input) {
    const tl_taxi_case *city = input;
    return (tl_size){city->side, city->side};
}

static tl_size size_within(const void *input, int side) {
    return size_cut_to(grid_size(input), side);
}

static bool make_empty_map(const case_request *request, dice *random, void *input) {
    (void)random;
    uint8_t last = (uint8_t)(request->size.rows - 1);
    *(tl_taxi_case *)input = (tl_taxi_case){.side = request->size.rows,
                                            .passenger_count = 1,
                                            .fuel = TL_TAXI_MOST_FUEL,
                                            .passengers = {{.start = {last, last}}}};
    return true;
}

static const case_family PLAIN_FAMILIES[] = {
    {"empty-map", "no walls, and one trip from corner to corner", make_empty_map, ON_REQUEST},
    {0},
};

const case_study taxi_study = {
    .cases_word = "maps",
    .traits = TRAITS,
    .traits_of = traits_of,
    .describe_effort = describe_effort,
    .size_within = size_within,
    .plain_families = PLAIN_FAMILIES,
    .grid_size = grid_size,
};
