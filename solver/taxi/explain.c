// The taxi's trips, with the fuel after each.
#include "base/memory.h"
#include "base/translation.h"
#include "solver/taxi/parts.h"

enum { TOLD_AT_EACH_END = 4, MOST_SCENES = 8 };

static void tell_trip(const tl_taxi_case *city, const taxi_trip *trip, int number, tl_text *out) {
    const tl_passenger *passenger = &city->passengers[trip->passenger];
    tl_text_format(out, _("Trip %d: passenger %d, (%d, %d) to (%d, %d): "), number,
                   trip->passenger + 1, passenger->start.row + 1, passenger->start.column + 1,
                   passenger->destination.row + 1, passenger->destination.column + 1);
    if (trip->approach == TAXI_FAR || trip->ride == TAXI_FAR)
        tl_text_add(out, trip->approach == TAXI_FAR ? _("the start cannot be reached.\n")
                                                    : _("the destination cannot be reached.\n"));
    else if (trip->fuel < trip->approach + trip->ride)
        tl_text_format(out, _("fuel %d is less than approach %d + ride %d.\n"), trip->fuel,
                       trip->approach, trip->ride);
    else
        tl_text_format(out, _("fuel %d - approach %d - ride %d + refund %d = %d.\n"), trip->fuel,
                       trip->approach, trip->ride, 2 * trip->ride,
                       trip->fuel - trip->approach + trip->ride);
}

void tl_taxi_draw(const tl_taxi_case *city, const taxi_trip *trips, int number, tl_story *story) {
    int side = city->side;
    if (story->scene_count == 0)
        tl_text_add(
            &story->words,
            _("T is the taxi, P its next passenger, D their destination, p others waiting.\n"));
    char *cells = tl_story_scene(story, side, side, _("trip %d"), number + 1);
    for (int cell = 0; cell < side * side; cell++)
        cells[cell] = city->walls[cell / side][cell % side] ? '#' : '.';
    for (int i = 0; i < city->passenger_count; i++)
        cells[city->passengers[i].start.row * side + city->passengers[i].start.column] = 'p';
    tl_cell taxi = city->taxi;
    for (int i = 0; i <= number; i++) {
        const tl_passenger *passenger = &city->passengers[trips[i].passenger];
        cells[passenger->start.row * side + passenger->start.column] = i < number ? '.' : 'P';
        if (i < number)
            taxi = passenger->destination;
        else
            cells[passenger->destination.row * side + passenger->destination.column] = 'D';
    }
    cells[taxi.row * side + taxi.column] = 'T';
}

void tl_taxi_explain(const tl_problem *problem, const void *input, const char *route,
                     tl_story *story) {
    (void)problem;
    (void)route;
    const tl_taxi_case *city = input;
    taxi_log *log = tl_allocate(1, sizeof *log);
    tl_taxi_play(city, log);
    int untold = log->trip_count - 2 * TOLD_AT_EACH_END;
    for (int i = 0; i < log->trip_count; i++) {
        if (untold < 2 || i < TOLD_AT_EACH_END || i >= log->trip_count - TOLD_AT_EACH_END)
            tell_trip(city, &log->trips[i], i + 1, &story->words);
        else if (i == TOLD_AT_EACH_END)
            tl_text_format(&story->words, _("... %d more trips ...\n"), untold);
    }
    if (story->album)
        tl_taxi_illustrate(city, log, story->album);
    else if (log->trip_count <= MOST_SCENES && log->trip_count * city->side <= 80)
        for (int i = 0; i < log->trip_count; i++)
            tl_taxi_draw(city, log->trips, i, story);
    free(log);
}
