// The families of marble boards, and the benchmark's workloads.
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/generate.h"
#include "fuzz/problems/marble/canvas.h"
#include "fuzz/problems/marble/parts.h"

#include <stdlib.h>

static const int LARGEST_SIDE[TIER_COUNT] = {6, 8, 10, 10};

static tl_size pick_size(const case_request *request, dice *random, int least_side) {
    tl_size size = {0, 0};
    while ((size.rows - 2) * (size.columns - 2) < 3 || size.rows == 0)
        size = choose_size(request, random, least_side, LARGEST_SIDE);
    return size;
}

static bool finish(canvas draft, void *input) {
    canvas_to_board(&draft, input);
    return true;
}

static bool make_uniform(const case_request *request, dice *random, void *input) {
    return finish(canvas_random(pick_size(request, random, 3), random, 0, 60), input);
}

static bool make_open(const case_request *request, dice *random, void *input) {
    return finish(canvas_random(pick_size(request, random, 4), random, 0, 8), input);
}

static bool make_thin(const case_request *request, dice *random, void *input) {
    tl_size size = request->size;
    if (!size.rows) {
        int narrow = roll_between(random, 3, 4);
        int wide = roll_between(random, 5, LARGEST_SIDE[request->tier]);
        size = roll_percent(random, 50) ? (tl_size){narrow, wide} : (tl_size){wide, narrow};
    }
    return lesser(size.rows, size.columns) <= 4 &&
           finish(canvas_random(size, random, 0, 25), input);
}

static bool make_maze(const case_request *request, dice *random, void *input) {
    tl_size size = pick_size(request, random, 5);
    sketch inside = sketch_new((tl_size){size.rows - 2, size.columns - 2}, '#');
    if (roll_percent(random, 20))
        sketch_snake(&inside);
    else
        sketch_maze(&inside, random, roll_between(random, 0, 25));
    sketch_turn(&inside, roll_below(random, 4));
    for (const char *piece = "RBO"; *piece; piece++) {
        int cell = sketch_pick(&inside, random, '.');
        inside.cells[cell >= 0 ? cell : sketch_find(&inside, '#')] = *piece;
    }
    bool made = board_from_sketch(&inside, input);
    sketch_free(&inside);
    return made;
}

// Puts the pieces named in `order` on one open stretch of a row, and any other piece elsewhere.
static bool line_up(canvas *draft, dice *random, const char *order) {
    packed_board *board = &draft->board;
    int count = (int)strlen(order), row = roll_below(random, draft->rows), placed = 0;
    if (draft->columns < count)
        return false;
    for (int column = 0; column < draft->columns && placed < count; column++) {
        uint8_t cell = (uint8_t)(8 * row + column);
        if (roll_below(random, draft->columns - column) < count - placed) {
            uint8_t *marble = order[placed] == 'R' ? &board->red : &board->blue;
            *(order[placed] == 'O' ? &board->hole : marble) = cell;
            placed++;
        }
        if (placed)
            board->walls &= ~cell_bit(cell);
    }
    return board->hole != board->red && board->hole != board->blue;
}

// Lifts the marbles off their row, so that a tilt down must first bring them into line.
static void lift_marbles(canvas *draft) {
    packed_board *board = &draft->board;
    uint64_t marbles = cell_bit(board->red) | cell_bit(board->blue);
    if (board->red < 8 || ((marbles >> 8 | marbles << 8) & cell_bit(board->hole)))
        return;
    board->walls = (board->walls | marbles << 8) & ~(marbles >> 8);
    board->red -= 8;
    board->blue -= 8;
}

static bool make_lined_up(const case_request *request, dice *random, void *input,
                          const char *const orders[2]) {
    for (int tries = 0; tries < 32; tries++) {
        tl_size size = pick_size(request, random, 3);
        int way = roll_below(random, 8);
        if (way & 4)
            size = (tl_size){size.columns, size.rows};
        canvas draft = canvas_random(size, random, 5, 35);
        if (!line_up(&draft, random, orders[roll_below(random, 2)]))
            continue;
        if (roll_percent(random, 40))
            lift_marbles(&draft);
        canvas_to_board(&draft, input);
        marble_transform(input, way, input);
        return true;
    }
    return false;
}

static bool make_both_drop(const case_request *request, dice *random, void *input) {
    return make_lined_up(request, random, input, (const char *const[]){"RBO", "BRO"});
}

static bool make_collision(const case_request *request, dice *random, void *input) {
    return make_lined_up(request, random, input, (const char *const[]){"RB", "BR"});
}

// Whether red could drop if blue were not there.
static bool red_wins_alone(const packed_board *board) {
    uint64_t open = ~board->walls, stops = cell_bit(board->red), known = 0;
    const uint64_t may_leave[4] = {~FIRST_COLUMN, ~LAST_COLUMN, ~0xFFULL, ~0ULL >> 8};
    while (stops != known) {
        known = stops;
        for (int direction = 0; direction < 4; direction++) {
            int shift = direction < 2 ? 1 : 8;
            uint64_t can_move =
                may_leave[direction] & (direction % 2 ? open >> shift : open << shift);
            for (uint64_t rolling = known; rolling;) {
                if (rolling & cell_bit(board->hole))
                    return true;
                stops |= rolling & ~can_move;
                rolling =
                    direction % 2 ? (rolling & can_move) << shift : (rolling & can_move) >> shift;
            }
        }
    }
    return false;
}

static bool make_stopper(const case_request *request, dice *random, void *input) {
    for (int tries = 0; tries < 2000; tries++) {
        canvas draft = canvas_random(pick_size(request, random, 5), random, 5, 25);
        if (red_wins_alone(&draft.board))
            continue;
        if (tl_marble_search_packed(draft.board, tl_marble_limit(request->problem), NULL).tilts > 0)
            return finish(draft, input);
    }
    return false;
}

static bool make_unsolvable(const case_request *request, dice *random, void *input) {
    // Boards on which little can move are plentiful and dull, so at first only livelier ones count.
    for (int tries = 0; tries < 200; tries++) {
        canvas draft = canvas_random(pick_size(request, random, 3), random, 5, 40);
        packed_result result = canvas_solve(&draft);
        if (result.tilts == TL_NO_WAY && result.states > 12 - tries)
            return finish(draft, input);
    }
    return false;
}

static bool make_sealed_hole(const case_request *request, dice *random, void *input) {
    for (int tries = 0; tries < 32; tries++) {
        canvas draft = canvas_random(pick_size(request, random, 5), random, 0, 10);
        uint64_t hole = cell_bit(draft.board.hole);
        draft.board.walls |=
            (hole & ~FIRST_COLUMN) >> 1 | (hole & ~LAST_COLUMN) << 1 | hole >> 8 | hole << 8;
        if (!(draft.board.walls & (cell_bit(draft.board.red) | cell_bit(draft.board.blue))))
            return finish(draft, input);
    }
    return false;
}

static bool make_most_states(const case_request *request, dice *random, void *input) {
    canvas best = canvas_random(pick_size(request, random, 6), random, 10, 25);
    int most = 0;
    for (int steps = request->tier == TIER_FULL || request->size.rows ? 96 : 16; steps > 0;
         steps--) {
        canvas trial = best;
        canvas_tweak(&trial, random);
        int states = canvas_solve(&trial).states;
        if (states >= most) {
            most = states;
            best = trial;
        }
    }
    return finish(best, input);
}

// Walks by small changes towards a board that needs exactly `tilts`, now and then stepping back.
static bool climb(tl_size size, dice *random, int tilts, int patience, void *input) {
    canvas best = canvas_random(size, random, 10, 35);
    int least_miss = TL_MARBLE_STATES;
    for (int step = 0; step < patience; step++) {
        canvas trial = best;
        canvas_tweak(&trial, random);
        int found = tl_marble_search_packed(trial.board, tilts + 4, NULL).tilts;
        int miss = found == TL_NO_WAY ? TL_MARBLE_STATES : abs(found - tilts);
        if (miss == 0)
            return finish(trial, input);
        if (miss <= least_miss || (miss <= least_miss + 2 && roll_percent(random, 8))) {
            least_miss = miss;
            best = trial;
        }
    }
    return false;
}

// The tier gives way where its boards are too small to be that deep without a long search.
static bool make_tilts(const case_request *request, dice *random, int tilts, void *input) {
    int least_side = tilts <= 2 ? 3 : clamped(4 + tilts / 3, 5, TL_BOARD_SIDE);
    int attempts = request->has_answer || request->size.rows ? 12 : 2;
    for (int attempt = 0; attempt < attempts; attempt++) {
        tl_size size = pick_size(request, random, least_side);
        int proven = marble_exhaustive.proven_depth(size);
        if ((!proven || tilts <= proven) &&
            climb(size, random, tilts, 300 << lesser(attempt, 9), input))
            return true;
    }
    return false;
}

bool marble_make_exact(const case_request *request, dice *random, void *input) {
    bool whether = ((const tl_marble_rules *)request->problem->rules)->asks == TL_ASKS_WHETHER;
    if (request->has_answer && request->answer == (whether ? 0 : TL_NO_WAY)) {
        bool too_deep = tl_marble_limit(request->problem) == TL_MARBLE_CAP && !request->size.rows &&
                        roll_percent(random, 25);
        return too_deep ? make_tilts(request, random, TL_MARBLE_CAP + 1, input)
                        : make_unsolvable(request, random, input);
    }
    if (request->has_answer && !whether)
        return make_tilts(request, random, request->answer, input);
    int proven = request->size.rows ? marble_exhaustive.proven_depth(request->size) : 0;
    int tilts = roll_between(random, 1, proven ? lesser(proven, TL_MARBLE_CAP) : TL_MARBLE_CAP);
    return make_tilts(request, random, tilts, input);
}

static bool make_limit_edge(const case_request *request, dice *random, void *input) {
    int proven = request->size.rows ? marble_exhaustive.proven_depth(request->size) : 0;
    return make_tilts(request, random,
                      roll_between(random, 9, proven ? clamped(proven, 9, 12) : 12), input);
}

static bool make_deep(const case_request *request, dice *random, void *input) {
    return make_tilts(request, random, roll_between(random, 13, 24), input);
}

const case_family marble_families[] = {
    {"uniform", N_("any size, 0 to 60% walls, pieces anywhere"), make_uniform, AT_ANY_SIZE},
    {"maze", N_("mazes and winding corridors"), make_maze, AT_ANY_SIZE},
    {"thin", N_("an inside of only one or two rows or columns"), make_thin, AT_ANY_SIZE},
    {"open", N_("few walls or none"), make_open, AT_ANY_SIZE},
    {"exact", N_("each answer from 1 to 10 alike, or the one given by --answer"), marble_make_exact,
     AT_ANY_SIZE},
    {"limit-edge", N_("needs 9, 10, 11 or 12 tilts"), make_limit_edge, AT_ANY_SIZE},
    {"both-drop", N_("both marbles in line with the hole, in either order and any direction"),
     make_both_drop, AT_ANY_SIZE},
    {"collision", N_("marbles that run into each other"), make_collision, AT_ANY_SIZE},
    {"stopper", N_("red can only win by stopping against blue"), make_stopper, AT_ANY_SIZE},
    {"unsolvable", N_("no way at all, though the marbles can move"), make_unsolvable, AT_ANY_SIZE},
    {"most-states", N_("as many reachable positions as a short search can arrange"),
     make_most_states, AT_ANY_SIZE},
    {"sealed-hole",
     N_("no tilt ever ends the game, so a search with no visited set tries them all"),
     make_sealed_hole, AT_FULL_SIZE},
    {"deep", N_("needs 13 to 24 tilts"), make_deep, AT_FULL_SIZE},
    {0},
};

static bool make_mixed(const case_request *request, dice *random, void *input) {
    return finish(canvas_random(request->size, random, 10, 40), input);
}

static bool make_mixed_needing(const case_request *request, dice *random, int least, int most,
                               void *input) {
    for (;;) {
        canvas draft = canvas_random(request->size, random, 10, 40);
        if (tl_marble_search_packed(draft.board, most, NULL).tilts >= least)
            return finish(draft, input);
    }
}

static bool make_ten_or_eleven(const case_request *request, dice *random, void *input) {
    return make_mixed_needing(request, random, 10, 11, input);
}

static bool make_one_or_two(const case_request *request, dice *random, void *input) {
    return make_mixed_needing(request, random, 1, 2, input);
}

const workload marble_workloads[] = {
    {"mixed", N_("10x10, 10 to 40% walls"), make_mixed, {10, 10}, 16384},
    {"deep", N_("those of mixed that need 10 or 11 tilts"), make_ten_or_eleven, {10, 10}, 4096},
    {"shallow", N_("those of mixed that need 1 or 2 tilts"), make_one_or_two, {10, 10}, 16384},
    {"unsolvable", N_("10x10 with no way at all"), make_unsolvable, {10, 10}, 8192},
    {"most-states", N_("10x10 with many reachable positions"), make_most_states, {10, 10}, 2048},
    {"small", N_("6x6, 10 to 40% walls"), make_mixed, {6, 6}, 16384},
    {"medium", N_("the same at 8x8"), make_mixed, {8, 8}, 4096},
    {"tiny", N_("the same at 5x5"), make_mixed, {5, 5}, 8192},
    {0},
};
