// The catalogue of mistakes in marble solutions.
#include "fuzz/problems/marble/model.h"
#include "fuzz/problems/marble/parts.h"

static const char *only_if(bool applies) {
    return applies ? NULL : "the mistake cannot be made in this problem";
}

static const char *capped(const tl_problem *problem) {
    return only_if(problem != &tl_marble_unlimited);
}

static const char *uncapped(const tl_problem *problem) {
    return only_if(problem == &tl_marble_unlimited);
}

static const char *counted(const tl_problem *problem) {
    return only_if(problem != &tl_marble_possible);
}

static const char *yes_or_no(const tl_problem *problem) {
    return only_if(problem == &tl_marble_possible);
}

static const char *capped_and_counted(const tl_problem *problem) {
    return only_if(problem == &tl_marble || problem == &tl_marble_route);
}

static const char *routed(const tl_problem *problem) {
    return only_if(problem == &tl_marble_route);
}

static void reverse(tl_span route, int way, tl_text *out) {
    (void)way;
    while (route.length > 0)
        tl_text_append(out, route.data + --route.length, 1);
}

static void swap_up_and_down(tl_span route, int way, tl_text *out) {
    (void)way;
    for (const char *tilt = route.data; tilt < route.data + route.length; tilt++) {
        bool vertical = *tilt == 'U' || *tilt == 'D';
        tl_text_repeat(out, (char)(vertical ? 'U' + 'D' - *tilt : *tilt), 1);
    }
}

static void add_a_tilt(tl_span route, int way, tl_text *out) {
    tl_text_append(out, route.data, route.length);
    tl_text_repeat(out, "LRUD"[way], 1);
}

static void write_hole_as_zero(tl_span input, tl_text *out) {
    for (const char *cell = input.data; cell < input.data + input.length; cell++)
        tl_text_repeat(out, (char)(*cell == 'O' ? '0' : *cell), 1);
}

#define TILTS ONLY_TOWARDS("but only when tilting ")
static const char *const SOME_TILTS[IN_TURN_WAYS] = {TILTS, NULL, TILTS, NULL, TILTS};
#define BY_DIRECTION .ways = DIRECTION_WAYS, .way_words = SOME_TILTS
#define BY_DIRECTION_AND_PRUNING .ways = IN_TURN_WAYS, .way_words = SOME_TILTS

SOLVE_WITH_OWN_MISTAKE(solve, marble_model_solve)

#define FAULT(title, mistake, where, what)                                                         \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = solve,                                                                     \
               .variant = (mistake),                                                               \
               .unfit = (where)}

const known_fault marble_faults[] = {
    {FAULT("eleventh-tilt", ELEVENTH_TILT, capped, "an 11th tilt is accepted"),
     .advice = "Stop before you tilt from a position that has already used 10 tilts: test for 10 "
               "or more, not for more than 10.",
     .telltale = true},
    {FAULT("nine-tilts", NINE_TILTS, capped, "the 10th tilt is never tried"),
     .advice = "Exactly 10 tilts are allowed, so a position reached by 9 must still be expanded."},
    {FAULT("no-cap", NO_CAP, capped, "the limit of 10 tilts is forgotten"),
     .advice = "A board that needs more than 10 tilts counts as a failure."},
    {FAULT("cap-left-in", CAP_LEFT_IN, uncapped, "the search still stops after 10 tilts"),
     .advice = "This problem has no limit: remove the test for 10 and let the visited set end the "
               "search."},
    {FAULT("hidden-cap", HIDDEN_CAP, uncapped, "the search gives up after 20 tilts"),
     .advice =
         "Some boards need more than 90 tilts: let the visited set end the search, not a depth."},
    {FAULT("both-drop-wins", BOTH_DROP_WINS, NULL, "both marbles dropping counts as a win"),
     .advice =
         "Test blue first: if it drops in the same tilt, before or after red, the tilt loses.",
     BY_DIRECTION},
    {FAULT("tilt-ends-with-red", TILT_ENDS_WITH_RED, NULL, "the tilt ends as soon as red drops"),
     .advice = "Let blue finish rolling after red has dropped: if it follows red into the hole, "
               "the tilt loses.",
     BY_DIRECTION},
    {FAULT("red-plugs-hole", RED_PLUGS_HOLE, NULL, "dropped red stays on the hole and stops blue"),
     .advice = "Take a dropped marble off the board, and look for drops before you separate the "
               "marbles.",
     BY_DIRECTION, .twin = "tilt-ends-with-red"},
    {FAULT("blue-ends-search", BLUE_ENDS_SEARCH, NULL,
           "the whole search fails when blue drops once"),
     .advice = "Blue dropping rules out only that tilt: go on with the other directions and the "
               "rest of the queue.",
     .ways = ORDER_WAYS},
    {FAULT("blue-drop-ignored", BLUE_DROP_IGNORED, NULL, "play goes on after blue has dropped"),
     .advice = "Never queue a position in which blue has dropped.", BY_DIRECTION},
    {FAULT("rolls-over-hole", ROLLS_OVER_HOLE, NULL,
           "a marble drops only if it comes to rest on the hole"),
     .advice = "Look for the hole at every cell of a slide, not only at its end.", BY_DIRECTION},
    {FAULT("hole-erased", HOLE_ERASED, NULL,
           "the hole is lost from a board that is edited in place"),
     .advice = "Undoing a tilt writes '.' where the hole was: keep the marbles' positions outside "
               "the board.",
     .ways = ORDER_WAYS, .twin = "blue-ends-search"},
    {FAULT("minus-one-index", MINUS_ONE_INDEX, NULL,
           "a dropped marble's position, -1, is used as an index"),
     .advice = "Leave the tilt as soon as blue has dropped, before you look at the visited array.",
     .ways = ORDER_WAYS},
    {FAULT("wrong-one-yields", WRONG_ONE_YIELDS, NULL,
           "when marbles meet, the one in front is put back"),
     .advice =
         "The marble that rolled further started behind, and is the one that steps back a cell.",
     BY_DIRECTION},
    {FAULT("red-always-yields", RED_ALWAYS_YIELDS, NULL,
           "when marbles meet, red is always put back"),
     .advice = "Put back whichever marble started behind; compare how far the two rolled.",
     BY_DIRECTION},
    {FAULT("down-copied-from-up", DOWN_COPIED_FROM_UP, NULL,
           "marbles that meet swap places, but only on a tilt down"),
     .advice =
         "Check the comparison for tilting down: the marble with the greater row is in front."},
    {FAULT("no-collision", NO_COLLISION, NULL, "the marbles can share a cell"),
     .advice = "When both come to rest on one cell, move the one that started behind back by one.",
     BY_DIRECTION},
    {FAULT("red-rolls-first", RED_ROLLS_FIRST, NULL,
           "red always rolls first, and stops where blue was"),
     .advice = "Roll the marble in front first, or roll both freely and separate them afterwards.",
     BY_DIRECTION_AND_PRUNING},
    {FAULT("endless-slide", ENDLESS_SLIDE, NULL,
           "a slide never ends when one marble stops the other"),
     .advice = "End the slide when neither marble moved, not when both are against a wall.",
     .hangs = true, BY_DIRECTION},
    {FAULT("visited-red-only", VISITED_RED_ONLY, NULL, "the visited set is keyed on red alone"),
     .advice =
         "A position is where both marbles are: key the visited set on red and blue together.",
     .ways = ORDER_WAYS},
    {FAULT("visited-per-marble", VISITED_PER_MARBLE, NULL,
           "each marble has a visited grid of its own"),
     .advice = "Two cells that were each seen before can still be a new pair: use one set keyed on "
               "both.",
     .ways = ORDER_WAYS},
    {FAULT("visited-key-clash", VISITED_KEY_CLASH, NULL,
           "different positions share a key in the visited set"),
     .advice = "Multiply red's cell number by the number of cells, not by the width, before adding "
               "blue's.",
     .ways = CLASHING_KEYS * ORDER_WAYS},
    {FAULT("depth-first", DEPTH_FIRST, NULL, "positions are taken from the wrong end of the queue"),
     .advice = "Depth-first order with a visited set misses shorter routes: take the oldest "
               "position first.",
     .ways = ORDER_WAYS},
    {FAULT("red-must-move", RED_MUST_MOVE, NULL, "a tilt is skipped when red does not move"),
     .advice = "A tilt that moves only blue can be the one that is needed: skip a tilt only if "
               "neither moves.",
     BY_DIRECTION},
    {FAULT("both-must-move", BOTH_MUST_MOVE, NULL, "a tilt is skipped unless both marbles move"),
     .advice = "Skip a tilt only if neither marble moves: the test needs 'and', not 'or'.",
     BY_DIRECTION},
    {FAULT("short-queue", SHORT_QUEUE, uncapped, "the queue overflows at 200 positions"),
     .advice = "Make the queue large enough for every pair of cells: 64 x 64 entries."},
    {FAULT("zero-for-hole", ZERO_FOR_HOLE, NULL, "the hole is never recognised"),
     .advice = "The hole is the capital letter O, not the digit 0.", .rewrite = write_hole_as_zero},
    {FAULT("starts-are-walls", STARTS_ARE_WALLS, NULL,
           "the cells where the marbles start act as walls"),
     .advice =
         "Replace R and B by '.' after reading them, or let marbles roll over anything but '#'."},
    {FAULT("newlines-as-cells", NEWLINES_AS_CELLS, NULL, "newlines are read as cells"),
     .advice = "Read each row with \"%s\", or each cell with \" %c\" (note the space)."},
    {FAULT("square-board", SQUARE_BOARD, NULL, "the number of rows is used for the columns too"),
     .advice = "A loop over the columns runs to N where it should run to M."},
    {FAULT("failure-as-zero", FAILURE_AS_ZERO, counted, "failure is printed as 0"),
     .advice = "Print -1 when there is no way."},
    {FAULT("prints-tilts", PRINTS_TILTS, yes_or_no, "the number of tilts is printed"),
     .advice = "This problem asks only whether it can be done: print 1."},
    {FAULT("failure-as-minus-one", FAILURE_AS_MINUS_ONE, yes_or_no, "failure is printed as -1"),
     .advice = "This problem wants 0 when it cannot be done."},
    {FAULT("route-reversed", ROUTE_REVERSED, routed, "the route is printed backwards"),
     .advice =
         "Following the parents gives the last tilt first: reverse the route before you print it.",
     .repair_route = reverse},
    {FAULT("route-letters-swapped", ROUTE_LETTERS_SWAPPED, routed,
           "U and D are swapped in the route"),
     .advice =
         "U is the tilt towards the first row: check the letters against your table of steps.",
     .repair_route = swap_up_and_down},
    {FAULT("route-lacks-last", ROUTE_LACKS_LAST, routed, "the last tilt is missing from the route"),
     .advice = "Add the winning tilt to the route before you print it.",
     .repair_route = add_a_tilt},
    {FAULT("route-overwritten", ROUTE_OVERWRITTEN, routed,
           "all branches write to one route buffer"),
     .advice = "Keep a route, or a parent, with each position in the queue.", .ways = ORDER_WAYS},
    {FAULT("break-on-blue", BREAK_ON_BLUE, NULL,
           "the other directions are skipped when blue drops"),
     .advice = "Blue dropping rules out only that tilt: use `continue` there, not `break`.",
     .ways = ORDER_WAYS},
    {FAULT("visited-stride", VISITED_STRIDE, NULL,
           "cells are numbered by the number of rows, so that two can share a key in the visited "
           "set"),
     .advice = "Number a cell as row * M + column, where M is the number of columns.",
     .ways = ORDER_WAYS},
    {FAULT("blue-always-yields", BLUE_ALWAYS_YIELDS, NULL,
           "when marbles meet, blue is always put back"),
     .advice = "Put back whichever marble started behind; compare how far the two rolled.",
     BY_DIRECTION},
    {FAULT("blue-rolls-first", BLUE_ROLLS_FIRST, NULL,
           "blue always rolls first, and stops where red was"),
     .advice = "Roll the marble in front first, or roll both freely and separate them afterwards.",
     BY_DIRECTION_AND_PRUNING},
    {FAULT("rear-rolls-first", REAR_ROLLS_FIRST, NULL,
           "the marble behind rolls first, and stops where the other was"),
     .advice = "Roll the marble in front first: check the comparison that tells which one that is.",
     BY_DIRECTION_AND_PRUNING},
    {FAULT("failure-as-eleven", FAILURE_AS_ELEVEN, capped_and_counted, "failure is printed as 11"),
     .advice = "If the best so far is still above 10 at the end, print -1."},
    {.advice = NULL},
};
