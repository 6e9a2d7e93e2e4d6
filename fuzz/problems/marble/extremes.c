// The boards at the extremes: those whose states collide under a wrong stride, and those with the
// most states, the widest frontier and the longest slides. Each can be won, since a program that
// loses a state would otherwise still be right.
#include "base/numbers.h"
#include "fuzz/problems/marble/ascent.h"
#include "fuzz/problems/marble/parts.h"
#include "solver/marble/parts.h"

#include <limits.h>
#include <stdlib.h>

enum { CELL_KEYS = TL_BOARD_SIDE * TL_BOARD_SIDE };
enum { CLIMBING_STEPS = 3000, COLLISION_STEPS = 1500, COLLISION_STARTS = 60, COLLIDES = 1 << 16 };

// For a board that is won in `tilts`. Higher is better.
typedef int board_score(const canvas *draft, int tilts);

typedef struct {
    board_score *score;
    int limit, steps, enough;
} goal;

static int score_if_won(const ascent *walk, canvas *trial) {
    const goal *job = walk->setting;
    int tilts = tl_marble_search_packed(trial->board, job->limit, NULL).tilts;
    return tilts == TL_NO_WAY ? -1 : job->score(trial, tilts);
}

static bool steps_down_a_little(const ascent *walk, int score, dice *random) {
    return 10 * score >= 9 * walk->height && roll_percent(random, 4);
}

// Returns the score of what it wrote, or -1.
static int pursue(goal job, tl_size size, dice *random, void *input) {
    ascent walk = {canvas_tweak, score_if_won,     steps_down_a_little,
                   &job,         job.enough,       .now = canvas_random(size, random, 10, 25),
                   .height = -1, .best_height = -1};
    ascend(&walk, job.steps, random);
    if (walk.best_height >= 0)
        canvas_to_board(&walk.best, input);
    return walk.best_height;
}

static int states_within(const canvas *draft, int tilts) {
    return tl_marble_search_packed(draft->board, tilts, NULL).states;
}

// In whatever order a search tries the tilts, it queues these before the state that wins.
static int states_before_the_win(const canvas *draft, int tilts) {
    return states_within(draft, greater(tilts - 2, 0));
}

// Of the levels that a search holds whole on its way to the win, the last two are nearly always
// the widest.
static int width_of_frontier(const canvas *draft, int tilts) {
    if (tilts < 3)
        return 0;
    int middle = states_within(draft, tilts - 2);
    return greater(states_within(draft, tilts - 1) - middle,
                   middle - states_within(draft, tilts - 3));
}

static int distance_between(tl_cell one, tl_cell other) {
    return abs(one.row - other.row) + abs(one.column - other.column);
}

// The longest slide of each marble in each direction of the winning route, and the last of red.
static int length_of_slides(const canvas *draft, int tilts) {
    char route[TL_MARBLE_NO_CAP + 1];
    tl_marble_search_packed(draft->board, tilts, route);
    tl_board board;
    canvas_to_board(draft, &board);
    tl_marbles now = {.red = board.red, .blue = board.blue};
    int longest[4][2] = {{0}}, last = 0;
    for (int i = 0; i < tilts; i++) {
        tl_marbles after = tl_marble_tilt(&board, now, route[i]);
        int *slides = longest[strchr(MARBLE_DIRECTIONS, route[i]) - MARBLE_DIRECTIONS];
        last = distance_between(now.red, after.red);
        slides[0] = greater(slides[0], last);
        slides[1] = greater(slides[1], distance_between(now.blue, after.blue));
        now = after;
    }
    int score = 4 * last * last;
    for (int i = 0; i < 4; i++)
        score += longest[i][0] * longest[i][0] + longest[i][1] * longest[i][1];
    return score;
}

// With the shorter side as the stride, which is the wrong one:
//
//      . . . . . . 6 .      On 5 rows, (1, 6) and (2, 1) both get
//      1 . . . . . . .      the key row * 5 + column = 11.
static int key_of(const tl_board *board, tl_cell cell, bool is_wrong) {
    if (!is_wrong)
        return cell.row * TL_BOARD_SIDE + cell.column;
    return board->rows < board->columns ? cell.row * board->rows + cell.column
                                        : cell.column * board->columns + cell.row;
}

// How many states a search with such keys loses, or COLLIDES if it finds no way at all. A state is
// lost only to one of an earlier level, so that the order of the tilts does not matter.
static int states_lost(const tl_board *board, bool red_is_wrong, bool blue_is_wrong) {
    uint8_t level_of_key[CELL_KEYS][CELL_KEYS] = {{0}};
    uint64_t met[64] = {0};
    tl_marbles queue[TL_MARBLE_STATES];
    int count = 0, lost = 0;
    queue[count++] = (tl_marbles){.red = board->red, .blue = board->blue};
    met[packed_cell(board->red)] = cell_bit(packed_cell(board->blue));
    level_of_key[key_of(board, board->red, red_is_wrong)]
                [key_of(board, board->blue, blue_is_wrong)] = 1;
    for (int level = 2, next = 0; next < count && level < UINT8_MAX; level++) {
        for (int move = 4 * next, end = 4 * count; move < end; move++) {
            tl_marbles after = tl_marble_tilt(board, queue[move / 4], MARBLE_DIRECTIONS[move % 4]);
            next = move / 4 + 1;
            if (after.red_dropped && !after.blue_dropped)
                return lost;
            uint64_t *row = &met[packed_cell(after.red)], bit = cell_bit(packed_cell(after.blue));
            if (after.blue_dropped || *row & bit)
                continue;
            *row |= bit;
            uint8_t *seen = &level_of_key[key_of(board, after.red, red_is_wrong)]
                                         [key_of(board, after.blue, blue_is_wrong)];
            if (*seen && *seen < level) {
                lost++;
                continue;
            }
            *seen = (uint8_t)level;
            queue[count++] = after;
        }
    }
    return COLLIDES;
}

// The wrong key may be that of one marble, or of both.
static int score_collision(const canvas *draft, bool of_red) {
    tl_board board;
    canvas_to_board(draft, &board);
    int lost = states_lost(&board, of_red, !of_red);
    return lost < COLLIDES || states_lost(&board, true, true) == COLLIDES ? lost : 1;
}

static int red_collides(const canvas *draft, int tilts) {
    return tilts < 3 ? 0 : score_collision(draft, true);
}

static int blue_collides(const canvas *draft, int tilts) {
    return tilts < 3 ? 0 : score_collision(draft, false);
}

static bool make_collision(board_score *score, tl_size size, dice *random, void *input) {
    goal job = {score, TL_MARBLE_CAP, COLLISION_STEPS, COLLIDES};
    for (int start = 0; start < COLLISION_STARTS; start++)
        if (pursue(job, size, random, input) == COLLIDES)
            return true;
    return false;
}

static bool make_red_collision(const case_request *request, dice *random, void *input) {
    return make_collision(red_collides, request->size, random, input);
}

static bool make_blue_collision(const case_request *request, dice *random, void *input) {
    return make_collision(blue_collides, request->size, random, input);
}

static bool make_highest(board_score *score, const case_request *request, dice *random,
                         void *input) {
    goal job = {score, tl_marble_limit(request->problem), CLIMBING_STEPS, INT_MAX};
    return pursue(job, request->size, random, input) >= 0;
}

static bool make_most_states(const case_request *request, dice *random, void *input) {
    return make_highest(states_before_the_win, request, random, input);
}

static bool make_widest_frontier(const case_request *request, dice *random, void *input) {
    return make_highest(width_of_frontier, request, random, input);
}

static bool make_longest_slides(const case_request *request, dice *random, void *input) {
    return make_highest(length_of_slides, request, random, input);
}

// The best of the same ascent over a dozen far longer runs.
// clang-format off
static const char MOST_STATES_IN_TEN_TILTS[] = // 459 before the win.
    "#..#...."
    ".#...#O#"
    "..#..B#."
    "#...#..."
    "##.....#"
    "#.R..#.."
    "...#..#."
    "..#.#..#";
static const char MOST_STATES[] = // 1,105.
    "..#..#.."
    "#...#..#"
    ".#....#B"
    "..#..#.."
    "#.O#...#"
    "..#...#."
    "....#..."
    ".#...#R.";
static const char WIDEST_FRONTIER[] = // 157 in one level.
    ".#...#.."
    "..#..R#."
    "#...#..."
    "...#B..#"
    ".#...#.."
    "#...#..."
    "O.#...#."
    "...#...#";
// clang-format on

static bool make_record(const char *cells, dice *random, void *input) {
    sketch inside = sketch_new((tl_size){TL_BOARD_SIDE - 2, TL_BOARD_SIDE - 2}, '.');
    memcpy(inside.cells, cells, (size_t)sketch_area(&inside));
    sketch_turn(&inside, roll_below(random, 8));
    bool made = board_from_sketch(&inside, input);
    sketch_free(&inside);
    return made;
}

static bool make_record_states(const case_request *request, dice *random, void *input) {
    bool is_capped = tl_marble_limit(request->problem) == TL_MARBLE_CAP;
    return make_record(is_capped ? MOST_STATES_IN_TEN_TILTS : MOST_STATES, random, input);
}

static bool make_record_frontier(const case_request *request, dice *random, void *input) {
    (void)request;
    return make_record(WIDEST_FRONTIER, random, input);
}

const extreme_case marble_extremes[] = {
    {"wide-stride-red", {5, 10}, make_red_collision},
    {"wide-stride-blue", {6, 10}, make_blue_collision},
    {"tall-stride-red", {10, 6}, make_red_collision},
    {"tall-stride-blue", {10, 5}, make_blue_collision},
    {"many-states", {10, 10}, make_most_states},
    {"most-states", {10, 10}, make_record_states},
    {"wide-frontier", {10, 10}, make_widest_frontier},
    {"widest-frontier", {10, 10}, make_record_frontier},
    {"longest-slides", {10, 10}, make_longest_slides},
    {"longest-slides", {4, 10}, make_longest_slides},
    {"longest-slides", {10, 4}, make_longest_slides},
    {0},
};
