// The taxi's day: for each trip the choice of a passenger, the approach and the ride.
#include "base/album.h"
#include "base/translation.h"
#include "solver/grid.h"
#include "solver/taxi/parts.h"

enum { PICTURES_A_TRIP = 3 };

// Between two trips.
typedef struct {
    const tl_taxi_case *city;
    const taxi_log *log;
    tl_album *album;
    tl_cell taxi;
    bool is_gone[TL_TAXI_CELLS]; // By passenger: delivered, or in the taxi.
} day;

static spot place_of(tl_cell cell) {
    return (spot){cell.row, cell.column};
}

static day day_begin(const tl_taxi_case *city, const taxi_log *log, tl_album *album) {
    album->legend[LOOK_WALL] = _("wall");
    album->legend[LOOK_TAXI] = _("the taxi");
    album->legend[LOOK_PASSENGER] = _("the passenger of this trip");
    album->legend[LOOK_DESTINATION] = _("that passenger's destination");
    album->legend[LOOK_WAITING] = _("another passenger");
    album->legend[LOOK_WAY] = _("the way driven");
    album->legend[LOOK_UNDRIVEN] = _("the rest of the way");
    album->legend[LOOK_REACHED] = _("can be reached");
    album->legend[LOOK_BREACH] = _("a rule is broken here");
    return (day){city, log, album, city->taxi};
}

static picture *draw_city(const day *now, int passenger, tl_cell taxi) {
    const tl_taxi_case *city = now->city;
    picture *view = tl_album_add(now->album, city->side, city->side, place_of(taxi));
    for (int cell = 0; cell < city->side * city->side; cell++)
        if (city->walls[cell / city->side][cell % city->side])
            tl_picture_mark(view, LOOK_WALL, spot_of(cell, city->side), 0);
    for (int i = 0; i < city->passenger_count; i++)
        if (!now->is_gone[i])
            tl_picture_mark(view, i == passenger ? LOOK_PASSENGER : LOOK_WAITING,
                            place_of(city->passengers[i].start), i + 1);
    tl_picture_mark(view, LOOK_DESTINATION, place_of(city->passengers[passenger].destination),
                    passenger + 1);
    tl_picture_mark(view, LOOK_TAXI, place_of(taxi), 0);
    return view;
}

static tl_cell step_towards(const day *now, tl_cell from, tl_cell to) {
    int side = now->city->side, left = taxi_distance(now->city, now->log, from, to);
    for (int i = 0; i < 4; i++) {
        int row = from.row + STEP_ROW[i], column = from.column + STEP_COLUMN[i];
        tl_cell next = {(uint8_t)row, (uint8_t)column};
        if (grid_contains(side, side, row, column) &&
            taxi_distance(now->city, now->log, next, to) < left)
            return next;
    }
    return to;
}

// Drives towards a cell for as long as the fuel lasts.
static picture *draw_drive(day *now, int passenger, tl_cell to, int fuel) {
    tl_cell from = now->taxi;
    for (int i = 0; i < fuel && !tl_cell_equal(now->taxi, to); i++)
        now->taxi = step_towards(now, now->taxi, to);
    picture *view = draw_city(now, passenger, now->taxi);
    for (int i = 0; !tl_cell_equal(from, to); i++) {
        tl_cell next = step_towards(now, from, to);
        tl_picture_line(view, i < fuel ? LOOK_WAY : LOOK_UNDRIVEN, place_of(from), place_of(next));
        from = next;
    }
    return view;
}

static picture *draw_reach(const day *now, int passenger) {
    picture *view = draw_city(now, passenger, now->taxi);
    int side = now->city->side;
    for (int cell = 0; cell < side * side; cell++)
        if (now->log->distances[now->taxi.row * side + now->taxi.column][cell] < TAXI_FAR)
            tl_picture_mark(view, LOOK_REACHED, spot_of(cell, side), 0);
    return view;
}

static bool has_a_tie(const day *now, const taxi_trip *trip) {
    for (int i = 0; i < now->city->passenger_count; i++)
        if (i != trip->passenger && !now->is_gone[i] &&
            taxi_distance(now->city, now->log, now->taxi, now->city->passengers[i].start) ==
                trip->approach)
            return true;
    return false;
}

// Each of the three returns whether the day goes on.
static bool draw_choice(const day *now, const taxi_trip *trip, int number) {
    tl_cell start = now->city->passengers[trip->passenger].start;
    if (trip->approach == TAXI_FAR) {
        tl_text_format(&draw_reach(now, trip->passenger)->caption,
                       _("Trip %d: no way leads to passenger %d at (%d, %d). The answer is -1."),
                       number, trip->passenger + 1, start.row + 1, start.column + 1);
        return false;
    }
    tl_text *caption = &draw_city(now, trip->passenger, now->taxi)->caption;
    tl_text_format(
        caption, _("Trip %d, fuel %d: passenger %d at (%d, %d) is the nearest, %d away."), number,
        trip->fuel, trip->passenger + 1, start.row + 1, start.column + 1, trip->approach);
    if (has_a_tie(now, trip))
        tl_text_format(caption, " %s",
                       _("It is a tie, which the least row wins, and then the least column."));
    return true;
}

static bool draw_approach(day *now, const taxi_trip *trip) {
    if (trip->approach == 0)
        return true;
    tl_cell start = now->city->passengers[trip->passenger].start;
    tl_text *caption = &draw_drive(now, trip->passenger, start, trip->fuel)->caption;
    if (trip->fuel < trip->approach)
        tl_text_format(caption,
                       _("The fuel runs out on (%d, %d): the way to passenger %d takes %d, and "
                         "there was %d. The answer is -1."),
                       now->taxi.row + 1, now->taxi.column + 1, trip->passenger + 1, trip->approach,
                       trip->fuel);
    else
        tl_text_format(caption, _("The taxi picks up passenger %d. Fuel: %d - %d = %d."),
                       trip->passenger + 1, trip->fuel, trip->approach,
                       trip->fuel - trip->approach);
    return trip->fuel >= trip->approach;
}

static bool draw_ride(day *now, const taxi_trip *trip) {
    tl_cell end = now->city->passengers[trip->passenger].destination;
    int fuel = trip->fuel - trip->approach;
    if (trip->ride == TAXI_FAR) {
        tl_text_format(&draw_reach(now, trip->passenger)->caption,
                       _("No way leads to the destination of passenger %d, (%d, %d). The answer is "
                         "-1."),
                       trip->passenger + 1, end.row + 1, end.column + 1);
        return false;
    }
    now->is_gone[trip->passenger] = true;
    tl_text *caption = &draw_drive(now, trip->passenger, end, fuel)->caption;
    if (fuel < trip->ride)
        tl_text_format(caption,
                       _("The fuel runs out on (%d, %d): the ride of passenger %d takes %d, and "
                         "there was %d. The answer is -1."),
                       now->taxi.row + 1, now->taxi.column + 1, trip->passenger + 1, trip->ride,
                       fuel);
    else
        tl_text_format(caption,
                       _("Passenger %d gets out at (%d, %d). Fuel: %d - ride %d + refund %d = %d."),
                       trip->passenger + 1, end.row + 1, end.column + 1, fuel, trip->ride,
                       2 * trip->ride, fuel + trip->ride);
    return fuel >= trip->ride;
}

// Returns whether the first `count` trips all succeed.
static bool draw_trips(day *now, int count) {
    for (int i = 0; i < count; i++) {
        const taxi_trip *trip = &now->log->trips[i];
        if (tl_album_keeps(now->album, PICTURES_A_TRIP * i, PICTURES_A_TRIP * (count - 1), 0) &&
            !(draw_choice(now, trip, i + 1) && draw_approach(now, trip) && draw_ride(now, trip)))
            return false;
        now->is_gone[trip->passenger] = true;
        now->taxi = now->city->passengers[trip->passenger].destination;
    }
    return true;
}

void tl_taxi_illustrate(const tl_taxi_case *city, const taxi_log *log, tl_album *album) {
    day now = day_begin(city, log, album);
    const taxi_trip *last = &log->trips[log->trip_count - 1];
    if (!draw_trips(&now, log->trip_count))
        return;
    tl_text *caption = &album->pictures[album->count - 1].caption;
    tl_text_add(caption, " ");
    tl_text_format(caption, _("Everybody is delivered, and the answer is %d."),
                   last->fuel - last->approach + last->ride);
}

void tl_taxi_illustrate_breach(const tl_taxi_case *city, const taxi_log *log, int number,
                               int passenger, tl_album *album) {
    day now = day_begin(city, log, album);
    draw_trips(&now, number);
    picture *view = draw_city(&now, passenger, now.taxi);
    int due = log->trips[number].passenger;
    if (due == passenger) {
        tl_text_format(&view->caption, _("Trip %d, that of passenger %d, breaks the rule."),
                       number + 1, passenger + 1);
        return;
    }
    tl_picture_mark(view, LOOK_BREACH, place_of(city->passengers[passenger].start), 0);
    tl_text_format(&view->caption,
                   _("Trip %d goes to passenger %d. By the rules, passenger %d comes first."),
                   number + 1, passenger + 1, due + 1);
}
