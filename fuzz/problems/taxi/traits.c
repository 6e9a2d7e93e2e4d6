// What experiments need to know of taxi cases: their traits and their effort.
#include "base/memory.h"
#include "base/translation.h"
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
    [SUCCESS] = {"success", N_("where every passenger is delivered")},
    [DRY_ON_APPROACH] = {"dry-on-approach",
                         N_("where the fuel runs out on the way to a passenger")},
    [DRY_ON_RIDE] = {"dry-on-ride", N_("where the fuel runs out with a passenger on board")},
    [START_CUT_OFF] = {"start-cut-off",
                       N_("where the day ends because no waiting passenger can be reached")},
    [DESTINATION_CUT_OFF] = {"destination-cut-off",
                             N_("where the day ends because a destination cannot be reached")},
    [LAST_DROP] = {"last-drop", N_("where a trip uses exactly the last of the fuel")},
    [TIE] = {"tie", N_("where two waiting passengers are equally near and nobody is nearer")},
    [TIE_ACROSS] = {"tie-across", N_("where one of the nearest passengers has the least row and "
                                     "another has a lesser column")},
    [TIE_IN_A_ROW] = {"tie-in-a-row", N_("where the column settles a tie between passengers")},
    [NO_APPROACH] = {"no-approach", N_("where the next passenger waits on the taxi's own cell")},
    [DETOUR] = {"detour", N_("where walls lengthen an approach or a ride")},
    [SEVERAL_PASSENGERS] = {"several-passengers", N_("with more than one passenger")},
    [SHARED_DESTINATION] = {"shared-destination", N_("where two passengers share a destination")},
    [DESTINATION_ON_START] = {"destination-on-start",
                              N_("where one passenger's destination is another's start")},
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
                   P_("The map is %dx%d, with %d passenger. ",
                      "The map is %dx%d, with %d passengers. ", city->passenger_count),
                   city->side, city->side, city->passenger_count);
    tl_text_format(
        out, P_("The taxi delivers %d, in %d step.", "The taxi delivers %d, in %d steps.", steps),
        delivered, steps);
    free(log);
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
    {"empty-map", .make = make_empty_map}, // No walls, and one trip from corner to corner.
    {0},
};

const case_traits taxi_traits_table = {
    .cases_word = N_("maps"),
    .traits = TRAITS,
    .traits_of = traits_of,
    .describe_effort = describe_effort,
    .plain_families = PLAIN_FAMILIES,
    .grid_size = taxi_size,
};
