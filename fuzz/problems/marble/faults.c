// The catalogue of mistakes in marble solutions.
#include "base/translation.h"
#include "fuzz/problems/marble/model.h"
#include "fuzz/problems/marble/parts.h"

static const char *only_if(bool applies) {
    return applies ? NULL : N_("the mistake cannot be made in this problem");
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

static const char SOME_TILTS[] = N_("but only when tilting %s");
#define BY_DIRECTION .ways = DIRECTION_WAYS, .towards = SOME_TILTS
#define BY_DIRECTION_AND_PRUNING .ways = IN_TURN_WAYS, .towards = SOME_TILTS

SOLVE_WITH_OWN_MISTAKE(solve, marble_model_solve)

#define FAULT(title, mistake, where, what)                                                         \
    .solver = {.name = (title),                                                                    \
               .summary = (what),                                                                  \
               .solve = solve,                                                                     \
               .variant = (mistake),                                                               \
               .unfit = (where)}

const known_fault marble_faults[] = {
    {FAULT("eleventh-tilt", ELEVENTH_TILT, capped, N_("an 11th tilt is accepted")),
     .advice =
         N_("Stop before you tilt from a position that has already used 10 tilts: test for 10 "
            "or more, not for more than 10."),
     .is_distinctive = true},
    {FAULT("nine-tilts", NINE_TILTS, capped, N_("the 10th tilt is never tried")),
     .advice =
         N_("Exactly 10 tilts are allowed, so a position reached by 9 must still be expanded.")},
    {FAULT("no-cap", NO_CAP, capped, N_("the limit of 10 tilts is forgotten")),
     .advice = N_("A board that needs more than 10 tilts counts as a failure.")},
    {FAULT("cap-left-in", CAP_LEFT_IN, uncapped, N_("the search still stops after 10 tilts")),
     .advice =
         N_("This problem has no limit: remove the test for 10 and let the visited set end the "
            "search.")},
    {FAULT("hidden-cap", HIDDEN_CAP, uncapped, N_("the search gives up after 20 tilts")),
     .advice = N_(
         "Some boards need more than 100 tilts: let the visited set end the search, not a depth.")},
    {FAULT("both-drop-wins", BOTH_DROP_WINS, NULL, N_("both marbles dropping counts as a win")),
     .advice =
         N_("Test blue first: if it drops in the same tilt, before or after red, the tilt loses."),
     BY_DIRECTION},
    {FAULT("tilt-ends-with-red", TILT_ENDS_WITH_RED, NULL,
           N_("the tilt ends as soon as red drops")),
     .advice = N_("Let blue finish rolling after red has dropped: if it follows red into the hole, "
                  "the tilt loses."),
     BY_DIRECTION},
    {FAULT("red-plugs-hole", RED_PLUGS_HOLE, NULL,
           N_("dropped red stays on the hole and stops blue")),
     .advice = N_("Take a dropped marble off the board, and look for drops before you separate the "
                  "marbles."),
     BY_DIRECTION, .twin = "tilt-ends-with-red"},
    {FAULT("blue-ends-search", BLUE_ENDS_SEARCH, NULL,
           N_("the whole search fails when blue drops once")),
     .advice = N_("Blue dropping rules out only that tilt: go on with the other directions and the "
                  "rest of the queue."),
     .ways = ORDER_WAYS},
    {FAULT("blue-drop-ignored", BLUE_DROP_IGNORED, NULL, N_("play goes on after blue has dropped")),
     .advice = N_("Never queue a position in which blue has dropped."), BY_DIRECTION},
    {FAULT("rolls-over-hole", ROLLS_OVER_HOLE, NULL,
           N_("a marble drops only if it comes to rest on the hole")),
     .advice = N_("Look for the hole at every cell of a slide, not only at its end."),
     BY_DIRECTION},
    {FAULT("hole-erased", HOLE_ERASED, NULL,
           N_("the hole is lost from a board that is edited in place")),
     .advice =
         N_("Undoing a tilt writes '.' where the hole was: keep the marbles' positions outside "
            "the board."),
     .ways = ORDER_WAYS, .twin = "blue-ends-search"},
    {FAULT("minus-one-index", MINUS_ONE_INDEX, NULL,
           N_("a dropped marble's position, -1, is used as an index")),
     .advice =
         N_("Leave the tilt as soon as blue has dropped, before you look at the visited array."),
     .ways = ORDER_WAYS},
    {FAULT("wrong-one-yields", WRONG_ONE_YIELDS, NULL,
           N_("when marbles meet, the one in front is put back")),
     .advice = N_(
         "The marble that rolled further started behind, and is the one that steps back a cell."),
     BY_DIRECTION},
    {FAULT("red-always-yields", RED_ALWAYS_YIELDS, NULL,
           N_("when marbles meet, red is always put back")),
     .advice = N_("Put back whichever marble started behind; compare how far the two rolled."),
     BY_DIRECTION},
    {FAULT("down-copied-from-up", DOWN_COPIED_FROM_UP, NULL,
           N_("marbles that meet swap places, but only on a tilt down")),
     .advice =
         N_("Check the comparison for tilting down: the marble with the greater row is in front.")},
    {FAULT("no-collision", NO_COLLISION, NULL, N_("the marbles can share a cell")),
     .advice =
         N_("When both come to rest on one cell, move the one that started behind back by one."),
     BY_DIRECTION},
    {FAULT("red-rolls-first", RED_ROLLS_FIRST, NULL,
           N_("red always rolls first, and stops where blue was")),
     .advice =
         N_("Roll the marble in front first, or roll both freely and separate them afterwards."),
     BY_DIRECTION_AND_PRUNING},
    {FAULT("endless-slide", ENDLESS_SLIDE, NULL,
           N_("a slide never ends when one marble stops the other")),
     .advice = N_("End the slide when neither marble moved, not when both are against a wall."),
     .hangs = true, BY_DIRECTION},
    {FAULT("visited-red-only", VISITED_RED_ONLY, NULL, N_("the visited set is keyed on red alone")),
     .advice =
         N_("A position is where both marbles are: key the visited set on red and blue together."),
     .ways = ORDER_WAYS},
    {FAULT("visited-per-marble", VISITED_PER_MARBLE, NULL,
           N_("each marble has a visited grid of its own")),
     .advice =
         N_("Two cells that were each seen before can still be a new pair: use one set keyed on "
            "both."),
     .ways = ORDER_WAYS},
    {FAULT("visited-key-clash", VISITED_KEY_CLASH, NULL,
           N_("different positions share a key in the visited set")),
     .advice =
         N_("Multiply red's cell number by the number of cells, not by the width, before adding "
            "blue's."),
     .ways = CLASHING_KEYS * ORDER_WAYS},
    {FAULT("depth-first", DEPTH_FIRST, NULL,
           N_("positions are taken from the wrong end of the queue")),
     .advice = N_("Depth-first order with a visited set misses shorter routes: take the oldest "
                  "position first."),
     .ways = ORDER_WAYS},
    {FAULT("red-must-move", RED_MUST_MOVE, NULL, N_("a tilt is skipped when red does not move")),
     .advice = N_("A tilt that moves only blue can be the one that is needed: skip a tilt only if "
                  "neither moves."),
     BY_DIRECTION},
    {FAULT("both-must-move", BOTH_MUST_MOVE, NULL,
           N_("a tilt is skipped unless both marbles move")),
     .advice = N_("Skip a tilt only if neither marble moves: the test needs 'and', not 'or'."),
     BY_DIRECTION},
    {FAULT("short-queue", SHORT_QUEUE, uncapped, N_("the queue overflows at 200 positions")),
     .advice = N_("Make the queue large enough for every pair of cells: 64 x 64 entries.")},
    {FAULT("zero-for-hole", ZERO_FOR_HOLE, NULL, N_("the hole is never recognised")),
     .advice = N_("The hole is the capital letter O, not the digit 0."),
     .rewrite = write_hole_as_zero},
    {FAULT("starts-are-walls", STARTS_ARE_WALLS, NULL,
           N_("the cells where the marbles start act as walls")),
     .advice = N_(
         "Replace R and B by '.' after reading them, or let marbles roll over anything but '#'.")},
    {FAULT("newlines-as-cells", NEWLINES_AS_CELLS, NULL, N_("newlines are read as cells")),
     .advice = N_("Read each row with \"%s\", or each cell with \" %c\" (note the space).")},
    {FAULT("square-board", SQUARE_BOARD, NULL,
           N_("the number of rows is used for the columns too")),
     .advice = N_("A loop over the columns runs to N where it should run to M.")},
    {FAULT("failure-as-zero", FAILURE_AS_ZERO, counted, N_("failure is printed as 0")),
     .advice = N_("Print -1 when there is no way.")},
    {FAULT("prints-tilts", PRINTS_TILTS, yes_or_no, N_("the number of tilts is printed")),
     .advice = N_("This problem asks only whether it can be done: print 1.")},
    {FAULT("failure-as-minus-one", FAILURE_AS_MINUS_ONE, yes_or_no, N_("failure is printed as -1")),
     .advice = N_("This problem wants 0 when it cannot be done.")},
    {FAULT("route-reversed", ROUTE_REVERSED, routed, N_("the route is printed backwards")),
     .advice = N_(
         "Following the parents gives the last tilt first: reverse the route before you print it."),
     .repair_route = reverse},
    {FAULT("route-letters-swapped", ROUTE_LETTERS_SWAPPED, routed,
           N_("U and D are swapped in the route")),
     .advice =
         N_("U is the tilt towards the first row: check the letters against your table of steps."),
     .repair_route = swap_up_and_down},
    {FAULT("route-lacks-last", ROUTE_LACKS_LAST, routed,
           N_("the last tilt is missing from the route")),
     .advice = N_("Add the winning tilt to the route before you print it."),
     .repair_route = add_a_tilt},
    {FAULT("route-overwritten", ROUTE_OVERWRITTEN, routed,
           N_("all branches write to one route buffer")),
     .advice = N_("Keep a route, or a parent, with each position in the queue."),
     .ways = ORDER_WAYS},
    {FAULT("break-on-blue", BREAK_ON_BLUE, NULL,
           N_("the other directions are skipped when blue drops")),
     .advice = N_("Blue dropping rules out only that tilt: use `continue` there, not `break`."),
     .ways = ORDER_WAYS},
    {FAULT(
         "visited-stride", VISITED_STRIDE, NULL,
         N_("cells are numbered by the number of rows, so that two can share a key in the visited "
            "set")),
     .advice = N_("Number a cell as row * M + column, where M is the number of columns."),
     .ways = ORDER_WAYS},
    {FAULT("blue-always-yields", BLUE_ALWAYS_YIELDS, NULL,
           N_("when marbles meet, blue is always put back")),
     .advice = N_("Put back whichever marble started behind; compare how far the two rolled."),
     BY_DIRECTION},
    {FAULT("blue-rolls-first", BLUE_ROLLS_FIRST, NULL,
           N_("blue always rolls first, and stops where red was")),
     .advice =
         N_("Roll the marble in front first, or roll both freely and separate them afterwards."),
     BY_DIRECTION_AND_PRUNING},
    {FAULT("rear-rolls-first", REAR_ROLLS_FIRST, NULL,
           N_("the marble behind rolls first, and stops where the other was")),
     .advice =
         N_("Roll the marble in front first: check the comparison that tells which one that is."),
     BY_DIRECTION_AND_PRUNING},
    {FAULT("failure-as-eleven", FAILURE_AS_ELEVEN, capped_and_counted,
           N_("failure is printed as 11")),
     .advice = N_("If the best so far is still above 10 at the end, print -1.")},
    {.advice = NULL},
};
