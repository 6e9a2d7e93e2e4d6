// What experiments need to know of marble boards: their traits, their shape and their effort.
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/problems/marble/canvas.h"
#include "fuzz/problems/marble/parts.h"
#include "solver/marble/plays.h"

enum {
    WON,
    NO_WAY,
    ONE_TILT,
    TEN_TILTS,
    ELEVEN_TILTS,
    OVER_TEN,
    BOTH_DROP,
    BOTH_DROP_FIRST,
    BLUE_DROPS_FIRST,
    BLUE_DROPS_IN_TIME,
    COLLISION,
    NEEDS_COLLISION,
    NEEDS_ONLY_RED,
    NEEDS_ONLY_BLUE,
    NEEDS_SHORT_ROLL,
    NEEDS_LEFT, // These four are in the order of the tilts.
    NEEDS_RIGHT,
    NEEDS_UP,
    NEEDS_DOWN,
    TRAIT_COUNT
};

// A "play" and a "best route" keep within the problem's limit, if it has one.
static const case_trait TRAITS[TRAIT_COUNT + 1] = {
    [WON] = {"won", N_("that can be won")},
    [NO_WAY] = {"no-way", N_("where no number of tilts drops red alone")},
    [ONE_TILT] = {"one-tilt", N_("that one tilt wins")},
    [TEN_TILTS] = {"ten-tilts", N_("that need exactly 10 tilts")},
    [ELEVEN_TILTS] = {"eleven-tilts", N_("that need exactly 11 tilts")},
    [OVER_TEN] = {"over-ten-tilts",
                  N_("where red can drop alone, but only after more than 10 tilts")},
    [BOTH_DROP] = {"both-drop", N_("where some play drops both marbles in one tilt")},
    [BOTH_DROP_FIRST] =
        {"both-drop-first",
         N_("where some play drops both marbles in one tilt, and none as short wins")},
    [BLUE_DROPS_FIRST] = {"blue-drops-first",
                          N_("where some play drops blue alone, and none as short wins")},
    [BLUE_DROPS_IN_TIME] = {"blue-drops-on-the-way",
                            N_("that can be won, but where a play no longer "
                               "than the best route drops blue")},
    [COLLISION] = {"collision", N_("where some play stops one marble against the other")},
    [NEEDS_COLLISION] = {"needs-collision",
                         N_("that can be won, and where every best route stops one "
                            "marble against the other")},
    [NEEDS_ONLY_RED] = {"needs-only-red",
                        N_("that can be won, and where every best route has a tilt "
                           "that moves only red")},
    [NEEDS_ONLY_BLUE] = {"needs-only-blue", N_("that can be won, and where every best route has a "
                                               "tilt that moves only blue")},
    [NEEDS_SHORT_ROLL] = {"drops-in-passing",
                          N_("that can be won, and where every best route drops "
                             "red with no wall behind the hole")},
    [NEEDS_LEFT] = {"needs-left", N_("that can be won, and where every best route tilts left")},
    [NEEDS_RIGHT] = {"needs-right", N_("that can be won, and where every best route tilts right")},
    [NEEDS_UP] = {"needs-up", N_("that can be won, and where every best route tilts up")},
    [NEEDS_DOWN] = {"needs-down", N_("that can be won, and where every best route tilts down")},
};

static bool happens_within(const marble_plays *plays, int events, int tilts) {
    int fewest = tl_marble_fewest(plays, events, 0, NULL);
    return fewest != TL_NO_WAY && fewest <= tilts;
}

static uint64_t traits_of_best_routes(const marble_plays *plays, int tilts) {
    static const int needs[][2] = {{NEEDS_COLLISION, TILT_COLLIDES},
                                   {NEEDS_ONLY_RED, TILT_MOVES_ONLY_RED},
                                   {NEEDS_ONLY_BLUE, TILT_MOVES_ONLY_BLUE},
                                   {NEEDS_SHORT_ROLL, TILT_CUT_SHORT},
                                   {NEEDS_LEFT, 1},
                                   {NEEDS_RIGHT, 2},
                                   {NEEDS_UP, 4},
                                   {NEEDS_DOWN, 8}};
    uint64_t traits = trait_if(WON, true) |
                      trait_if(BLUE_DROPS_IN_TIME, happens_within(plays, TILT_DROPS_BLUE, tilts));
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        traits |=
            trait_if(needs[i][0], tl_marble_fewest(plays, TILT_WINS, needs[i][1], NULL) != tilts);
    return traits;
}

static uint64_t traits_of(const tl_problem *problem, const void *input) {
    marble_plays *plays = tl_marble_plays(input);
    int tilts = tl_marble_fewest(plays, TILT_WINS, 0, NULL), limit = tl_marble_limit(problem);
    bool won = tilts != TL_NO_WAY && tilts <= limit;
    int sooner = won ? tilts - 1 : limit;
    uint64_t traits =
        trait_if(NO_WAY, tilts == TL_NO_WAY) | trait_if(ONE_TILT, tilts == 1) |
        trait_if(TEN_TILTS, tilts == TL_MARBLE_CAP) |
        trait_if(ELEVEN_TILTS, tilts == TL_MARBLE_CAP + 1) |
        trait_if(OVER_TEN, tilts > TL_MARBLE_CAP) |
        trait_if(BOTH_DROP, happens_within(plays, TILT_DROPS_BOTH, limit)) |
        trait_if(BOTH_DROP_FIRST, happens_within(plays, TILT_DROPS_BOTH, sooner)) |
        trait_if(BLUE_DROPS_FIRST, happens_within(plays, TILT_DROPS_BLUE_ALONE, sooner)) |
        trait_if(COLLISION, happens_within(plays, TILT_COLLIDES, limit)) |
        (won ? traits_of_best_routes(plays, tilts) : 0);
    free(plays);
    return traits;
}

static void describe_effort(const void *input, tl_text *out) {
    const tl_board *board = input;
    marble_plays *plays = tl_marble_plays(board);
    int tilts = tl_marble_fewest(plays, TILT_WINS, 0, NULL);
    tl_text_format(out,
                   P_("The marbles can reach %d position on this %dx%d board. ",
                      "The marbles can reach %d positions on this %dx%d board. ", plays->count),
                   plays->count, board->rows, board->columns);
    if (tilts == TL_NO_WAY)
        tl_text_add(out, _("No series of tilts wins, so nothing ends a search early."));
    else
        tl_text_format(
            out, P_("The shortest win takes %d tilt.", "The shortest win takes %d tilts.", tilts),
            tilts);
    free(plays);
}

// The marbles start in the first cells, and the hole is the last, behind walls where there is room.
static bool make_empty_board(const case_request *request, dice *random, void *input) {
    (void)random;
    sketch inside = sketch_new((tl_size){request->size.rows - 2, request->size.columns - 2}, '.');
    int last = sketch_area(&inside) - 1;
    inside.cells[last - 1] = inside.cells[greater(last - inside.columns, 0)] = '#';
    inside.cells[0] = 'R';
    inside.cells[1] = 'B';
    inside.cells[last] = 'O';
    bool made = board_from_sketch(&inside, input);
    sketch_free(&inside);
    return made;
}

static const case_family PLAIN_FAMILIES[] = {
    {"empty-board", .make = make_empty_board}, // No walls but those round the hole.
    {0},
};

// Only walls are added, so the answer stays.
static void square(const void *input, int way, void *padded) {
    sketch inside = board_to_sketch(input);
    sketch_square(&inside, way & 1);
    board_from_sketch(&inside, padded);
    sketch_free(&inside);
}

const case_traits marble_traits_table = {
    .cases_word = N_("boards"),
    .traits = TRAITS,
    .traits_of = traits_of,
    .describe_effort = describe_effort,
    .plain_families = PLAIN_FAMILIES,
    .grid_size = marble_size,
    .square = square,
};
