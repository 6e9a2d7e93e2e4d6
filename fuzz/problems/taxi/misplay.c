// Finds a day that ends with the wrong fuel because it bends one rule, and tells the trip that
// does.
#include "base/memory.h"
#include "fuzz/problems/taxi/model.h"
#include "fuzz/problems/taxi/parts.h"

// The two days are the same up to the trip in hand.
typedef struct {
    const tl_taxi_case *city;
    const taxi_log *log;
    tl_cell taxi;
    taxi_trip right, bent;
    int fuel_after; // As the bent day has it.
} parting;

static void tell_wrong_choice(const parting *trip, int approach, tl_text *out) {
    tl_cell taken = trip->city->passengers[trip->bent.passenger].start;
    tl_cell due = trip->city->passengers[trip->right.passenger].start;
    tl_text_format(out, "fetches passenger %d at (%d, %d), %d away.\n", trip->bent.passenger + 1,
                   taken.row + 1, taken.column + 1, approach);
    if (approach > trip->right.approach)
        tl_text_format(out, "The nearest comes first: passenger %d at (%d, %d) is only %d away.\n",
                       trip->right.passenger + 1, due.row + 1, due.column + 1,
                       trip->right.approach);
    else
        tl_text_format(out,
                       "Passenger %d at (%d, %d) is as near, and comes first: the least row wins a "
                       "tie,\nand then the least column.\n",
                       trip->right.passenger + 1, due.row + 1, due.column + 1);
}

// Finishes a sentence that names the trip. Returns false if the trip keeps the rules.
static bool tell_breach(const parting *trip, tl_text *out) {
    taxi_trip bent = trip->bent, right = trip->right;
    tl_cell start = trip->city->passengers[bent.passenger].start;
    int approach = taxi_distance(trip->city, trip->log, trip->taxi, start);
    if (approach == TAXI_FAR)
        tl_text_format(out, "counts %d for the way to passenger %d.\nNo way leads there.\n",
                       bent.approach, bent.passenger + 1);
    else if (bent.passenger != right.passenger)
        tell_wrong_choice(trip, approach, out);
    else if (right.ride == TAXI_FAR)
        tl_text_format(out,
                       "counts %d for the ride of passenger %d.\nNo way leads to the destination, "
                       "so the day fails.\n",
                       bent.ride, bent.passenger + 1);
    else if (bent.ride != right.ride)
        tl_text_format(out,
                       "takes %d steps for the ride of passenger %d.\nThe shortest way takes %d: "
                       "only walls are in the way.\n",
                       bent.ride, bent.passenger + 1, right.ride);
    else if (right.fuel < right.approach + right.ride)
        tl_text_format(out,
                       "drives %d + %d steps on %d fuel.\nThe fuel must cover the approach and the "
                       "ride before any refund.\n",
                       right.approach, right.ride, right.fuel);
    else if (trip->fuel_after != right.fuel - right.approach + right.ride)
        tl_text_format(out,
                       "gets a refund of %d.\nThe refund is twice the ride alone, which is %d.\n",
                       trip->fuel_after - right.fuel + right.approach + right.ride, 2 * right.ride);
    else
        return false;
    return true;
}

static void tell_day(const tl_taxi_case *city, const taxi_log *log, const taxi_reckoning *day,
                     int fuel_left, tl_story *story) {
    tl_text_format(&story->words, "The fuel left is %d on a day that breaks a rule.\n", fuel_left);
    parting trip = {city, log, city->taxi};
    tl_text breach = {0};
    int number = 0;
    for (; number < day->trip_count; number++) {
        trip.right = log->trips[number];
        trip.bent = day->trips[number];
        trip.fuel_after = number + 1 < day->trip_count ? day->trips[number + 1].fuel : fuel_left;
        if (tell_breach(&trip, &breach))
            break;
        trip.taxi = city->passengers[trip.bent.passenger].destination;
    }
    if (breach.length)
        tl_text_format(&story->words, "Its trip %d %s", number + 1, breach.data);
    else
        tl_text_format(&story->words,
                       "It ends while passenger %d, who cannot be reached, still waits.\nThe "
                       "answer is -1 unless everybody is delivered.\n",
                       log->trips[number].passenger + 1);
    const taxi_trip *trips = breach.length ? day->trips : log->trips;
    if (story->album)
        tl_taxi_illustrate_breach(city, log, number, trips[number].passenger, story->album);
    else
        tl_taxi_draw(city, trips, number, story);
    tl_text_free(&breach);
}

static bool find_day(const tl_taxi_case *city, int fuel_left, taxi_reckoning *day) {
    for (const known_fault *fault = taxi_faults; fault->solver.name; fault++) {
        for (int way = 0; way == 0 || way < fault->ways; way++) {
            mistake_set mistakes = mistake_alone(fault->solver.variant, way);
            if (taxi_model_drive(&mistakes, city, day) == fuel_left)
                return true;
        }
    }
    return false;
}

bool taxi_tell_misplay(const tl_problem *problem, const void *input, const tl_answer *right,
                       const tl_answer *wrong, tl_story *story) {
    (void)problem;
    int claimed = wrong->values[0];
    taxi_reckoning day;
    if (claimed == TL_NO_WAY || claimed == right->values[0] || !find_day(input, claimed, &day))
        return false;
    taxi_log *log = tl_reallocate(NULL, 1, sizeof *log);
    tl_taxi_play(input, log);
    tell_day(input, log, &day, claimed, story);
    free(log);
    return true;
}
