// Finds a day that ends with the wrong fuel because it bends one rule, and tells the trip that
// does.
#include "base/memory.h"
#include "base/translation.h"
#include "fuzz/problems/taxi/model.h"
#include "fuzz/problems/taxi/parts.h"

// The two days are the same up to the trip in hand.
typedef struct {
    const tl_taxi_case *city;
    const taxi_log *log;
    tl_cell taxi;
    taxi_trip right, bent;
    int fuel_after; // As the bent day has it.
    int number;     // From 1.
} parting;

static void tell_wrong_choice(const parting *trip, int approach, tl_text *out) {
    tl_cell taken = trip->city->passengers[trip->bent.passenger].start;
    tl_cell due = trip->city->passengers[trip->right.passenger].start;
    tl_text_format(out, _("Its trip %d fetches passenger %d at (%d, %d), %d away.\n"), trip->number,
                   trip->bent.passenger + 1, taken.row + 1, taken.column + 1, approach);
    if (approach > trip->right.approach)
        tl_text_format(
            out, _("The nearest comes first: passenger %d at (%d, %d) is only %d away.\n"),
            trip->right.passenger + 1, due.row + 1, due.column + 1, trip->right.approach);
    else
        tl_text_format(
            out,
            _("Passenger %d at (%d, %d) is as near, and comes first: the least row wins a tie,\n"
              "and then the least column.\n"),
            trip->right.passenger + 1, due.row + 1, due.column + 1);
}

// Returns false if the trip keeps the rules.
static bool tell_breach(const parting *trip, tl_text *out) {
    taxi_trip bent = trip->bent, right = trip->right;
    tl_cell start = trip->city->passengers[bent.passenger].start;
    int approach = taxi_distance(trip->city, trip->log, trip->taxi, start);
    if (approach == TAXI_FAR)
        tl_text_format(out,
                       _("Its trip %d counts %d for the way to passenger %d.\n"
                         "No way leads there.\n"),
                       trip->number, bent.approach, bent.passenger + 1);
    else if (bent.passenger != right.passenger)
        tell_wrong_choice(trip, approach, out);
    else if (right.ride == TAXI_FAR)
        tl_text_format(out,
                       _("Its trip %d counts %d for the ride of passenger %d.\n"
                         "No way leads to the destination, so the day fails.\n"),
                       trip->number, bent.ride, bent.passenger + 1);
    else if (bent.ride != right.ride)
        tl_text_format(out,
                       _("Its trip %d takes %d steps for the ride of passenger %d.\n"
                         "The shortest way takes %d: only walls are in the way.\n"),
                       trip->number, bent.ride, bent.passenger + 1, right.ride);
    else if (right.fuel < right.approach + right.ride)
        tl_text_format(out,
                       _("Its trip %d drives %d + %d steps on %d fuel.\n"
                         "The fuel must cover the approach and the ride before any refund.\n"),
                       trip->number, right.approach, right.ride, right.fuel);
    else if (trip->fuel_after != right.fuel - right.approach + right.ride)
        tl_text_format(out,
                       _("Its trip %d gets a refund of %d.\n"
                         "The refund is twice the ride alone, which is %d.\n"),
                       trip->number, trip->fuel_after - right.fuel + right.approach + right.ride,
                       2 * right.ride);
    else
        return false;
    return true;
}

static void tell_day(const tl_taxi_case *city, const taxi_log *log, const taxi_reckoning *day,
                     int fuel_left, tl_story *story) {
    tl_text_format(&story->words, _("The fuel left is %d on a day that breaks a rule.\n"),
                   fuel_left);
    parting trip = {city, log, city->taxi};
    int number = 0;
    for (; number < day->trip_count; number++) {
        trip.number = number + 1;
        trip.right = log->trips[number];
        trip.bent = day->trips[number];
        trip.fuel_after = number + 1 < day->trip_count ? day->trips[number + 1].fuel : fuel_left;
        if (tell_breach(&trip, &story->words))
            break;
        trip.taxi = city->passengers[trip.bent.passenger].destination;
    }
    bool is_breached = number < day->trip_count;
    if (!is_breached)
        tl_text_format(&story->words,
                       _("It ends while passenger %d, who cannot be reached, still waits.\n"
                         "The answer is -1 unless everybody is delivered.\n"),
                       log->trips[number].passenger + 1);
    const taxi_trip *trips = is_breached ? day->trips : log->trips;
    if (story->album)
        tl_taxi_illustrate_breach(city, log, number, trips[number].passenger, story->album);
    else
        tl_taxi_draw(city, trips, number, story);
}

bool taxi_tell_misplay(const tl_problem *problem, const mistake_set *mistakes, const void *input,
                       const tl_answer *right, const tl_answer *wrong, tl_story *story) {
    (void)problem;
    int claimed = wrong->values[0];
    taxi_reckoning day;
    if (claimed == TL_NO_WAY || claimed == right->values[0] ||
        taxi_model_drive(mistakes, input, &day) != claimed)
        return false;
    taxi_log *log = tl_reallocate(NULL, 1, sizeof *log);
    tl_taxi_play(input, log);
    tell_day(input, log, &day, claimed, story);
    free(log);
    return true;
}
