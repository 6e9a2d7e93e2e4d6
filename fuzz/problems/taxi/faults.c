// The catalogue of mistakes in taxi solutions.
#include "base/translation.h"
#include "fuzz/problems/taxi/model.h"
#include "fuzz/problems/taxi/parts.h"

static const char *const TIES[] = {NULL, N_("but only within a row")};

SOLVE_WITH_OWN_MISTAKE(solve, taxi_model_solve)

#define FAULT(title, mistake, what)                                                                \
    .solver = {.name = (title), .summary = (what), .solve = solve, .variant = (mistake)}

const known_fault taxi_faults[] = {
    {FAULT("empty-tank-fails", EMPTY_TANK_FAILS,
           N_("arriving with exactly no fuel counts as failure")),
     .advice =
         N_("A trip that uses the last drop succeeds: fail only when the fuel goes below 0.")},
    {FAULT("tie-by-column", TIE_BY_COLUMN, N_("ties go to the least column before the least row")),
     .advice =
         N_("Among the nearest passengers take the least row first, and then the least column.")},
    {FAULT("tie-by-search-order", TIE_BY_SEARCH_ORDER,
           N_("ties go to whoever the search meets first")),
     .advice =
         N_("No order of directions settles ties: collect everyone at the least distance, then "
            "compare rows and columns."),
     .ways = ORDER_WAYS},
    {FAULT("own-cell-missed", OWN_CELL_MISSED,
           N_("a passenger on the taxi's own cell is not seen")),
     .advice =
         N_("Look for a passenger on the cell where the search starts: the distance can be 0.")},
    {FAULT("destination-assumed", DESTINATION_ASSUMED,
           N_("a destination that cannot be reached gives a distance of -1")),
     .advice =
         N_("Check that the search for the destination succeeded before you use its distance.")},
    {FAULT("stranded-ignored", STRANDED_IGNORED,
           N_("passengers who cannot be reached are forgotten")),
     .advice = N_("If someone is still waiting and nobody can be reached, the answer is -1.")},
    {FAULT("one-grid", ONE_GRID, N_("starts and destinations are kept in one grid")),
     .advice =
         N_("A destination can lie on somebody's start: keep each passenger's destination with "
            "the passenger.")},
    {FAULT("shared-destination-lost", SHARED_DESTINATION_LOST,
           N_("a destination that two passengers share is kept only for one")),
     .advice = N_("Destinations need not be distinct: store them by passenger, not in a grid.")},
    {FAULT("refund-includes-approach", REFUND_INCLUDES_APPROACH,
           N_("the approach is refunded too")),
     .advice = N_("The refund is twice the ride alone, without the way to the passenger.")},
    {FAULT("fuel-checked-apart", FUEL_CHECKED_APART,
           N_("the fuel is compared with the approach and the ride one at a time")),
     .advice = N_("The fuel must cover the approach and the ride together, before any refund.")},
    {FAULT("nearest-as-crow-flies", NEAREST_AS_CROW_FLIES,
           N_("the nearest passenger is chosen without regard to walls")),
     .advice =
         N_("Choose by the length of the shortest path, not by the difference of coordinates.")},
    {FAULT("passengers-block", PASSENGERS_BLOCK, N_("waiting passengers block a ride")),
     .advice = N_("Only walls block: the taxi drives through cells where others wait.")},
    {FAULT("finite-infinity", FINITE_INFINITY,
           N_("the number that stands for 'cannot be reached' is paid for like a distance")),
     .advice =
         N_("The fuel can be 500,000: test for a cell that was not reached, and do not count on "
            "the fuel to run out."),
     .ways = INFINITY_WAYS},
    {FAULT("tie-by-input-order", TIE_BY_INPUT_ORDER,
           N_("ties go to whoever comes first in the input")),
     .advice =
         N_("Among the nearest passengers take the least row first, and then the least column."),
     .ways = 2, .way_words = TIES},
    {FAULT("refund-before-check", REFUND_BEFORE_CHECK, N_("the fuel is not checked during a ride")),
     .advice = N_("The refund comes only on arrival: the fuel must cover the approach and the ride "
                  "before it.")},
    {.advice = NULL},
};
