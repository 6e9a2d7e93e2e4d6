// The four marble problems: one board and one set of solvers, with four questions.
#include "base/translation.h"
#include "solver/marble/parts.h"
#include "solver/statement.h"

static size_t case_size(const void *input) {
    (void)input;
    return sizeof(tl_board);
}

static const tl_solver *const solvers[] = {&tl_marble_reference,
                                           &tl_marble_bfs4d,
                                           &tl_marble_iddfs,
                                           &tl_marble_bitset,
                                           &tl_marble_simd,
                                           &tl_marble_simd512,
                                           NULL};

#define STATEMENT(output)                                                                          \
    PARAGRAPHS(                                                                                    \
        N_("A walled board holds a red marble, a blue marble and a hole. A tilt to the left, "     \
           "right, up or down rolls both marbles until neither can move. They never share a "      \
           "cell, and a marble that reaches the hole drops and no longer blocks. You win when "    \
           "red drops, but you lose whenever blue drops, even in the same tilt as red."),          \
        N_("The first line holds the number of rows N and of columns M, each from 3 to 10. Then "  \
           "come N rows of M characters: '.' is floor, '#' wall, 'O' the hole, 'R' red and 'B' "   \
           "blue. The border is all wall, and there is exactly one hole and one of each marble."), \
        output)

#define SHARED_PARTS                                                                               \
    .seconds = 2, .megabytes = 512, .case_capacity = sizeof(tl_board), .case_size = case_size,     \
    .read = tl_marble_read, .write = tl_marble_write, .explain = tl_marble_explain,                \
    .solvers = solvers

const tl_problem tl_marble = {
    .id = "13460",
    .name = "marble",
    .title = N_("Marble escape"),
    .statement =
        STATEMENT(N_("Print the fewest tilts that win, or -1 if 10 tilts are not enough.")),
    .rules = &(const tl_marble_rules){TL_MARBLE_CAP, TL_ASKS_COUNT},
    SHARED_PARTS,
};

const tl_problem tl_marble_possible = {
    .id = "13459",
    .name = "marble-possible",
    .title = N_("Marble escape, yes or no"),
    .statement = STATEMENT(N_("Print 1 if 10 tilts are enough to win, and 0 if not.")),
    .rules = &(const tl_marble_rules){TL_MARBLE_CAP, TL_ASKS_WHETHER},
    SHARED_PARTS,
};

const tl_problem tl_marble_route = {
    .id = "15644",
    .name = "marble-route",
    .title = N_("Marble escape, with the route"),
    .statement =
        STATEMENT(N_("Print -1 if 10 tilts are not enough to win. Otherwise print the fewest "
                     "tilts, and on the next line any route of that length as one word of "
                     "the letters L, R, U and D.")),
    .rules = &(const tl_marble_rules){TL_MARBLE_CAP, TL_ASKS_ROUTE},
    .replay = tl_marble_replay,
    SHARED_PARTS,
};

const tl_problem tl_marble_unlimited = {
    .id = "15653",
    .name = "marble-unlimited",
    .title = N_("Marble escape, with no cap"),
    .statement = STATEMENT(N_("Print the fewest tilts that win, or -1 if there is no way.")),
    .rules = &(const tl_marble_rules){TL_MARBLE_NO_CAP, TL_ASKS_COUNT},
    SHARED_PARTS,
};
