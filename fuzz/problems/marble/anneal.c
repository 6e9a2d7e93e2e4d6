// Simulated annealing towards the board that needs the most tilts. It changes only walls and the
// hole, and scores them by the deepest of all starts.
#include "base/memory.h"
#include "base/numbers.h"
#include "fuzz/problems/marble/ascent.h"
#include "fuzz/problems/marble/parts.h"
#include "fuzz/problems/marble/retrograde.h"

#include <limits.h>
#include <math.h>

// Temperatures, in tilts, for the largest board. Smaller ones are searched cooler in proportion.
static const double HOT = 2.6, COLD = 1.6;

enum { STEPS_AT_ONE_TEMPERATURE = 512 };

static uint64_t pick_cell(uint64_t cells, dice *random) {
    for (int skipped = roll_below(random, __builtin_popcountll(cells)); skipped > 0; skipped--)
        cells &= cells - 1;
    return cells & -cells;
}

static uint64_t cells_around(uint64_t cell) {
    uint64_t row = cell | (cell << 1 & ~FIRST_COLUMN) | (cell >> 1 & ~LAST_COLUMN);
    return row | row << 8 | row >> 8;
}

// Takes out a row and puts it in elsewhere. Those between move up or down.
static uint64_t with_row_moved(uint64_t cells, int from, int to) {
    char rows[8];
    store_eight(rows, cells);
    char moved = rows[from];
    for (int step = from < to ? 1 : -1; from != to; from += step)
        rows[from] = rows[from + step];
    rows[to] = moved;
    return load_eight(rows);
}

// Many walls move, but most lanes still meet the same others, so a deep board often stays deep.
static void move_line(canvas *trial, dice *random) {
    bool is_column = roll_percent(random, 50);
    int from = roll_below(random, is_column ? trial->columns : trial->rows);
    int to = roll_below(random, is_column ? trial->columns : trial->rows);
    uint64_t sets[] = {trial->board.walls, cell_bit(trial->board.hole)};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        sets[i] = is_column ? transposed_word(with_row_moved(transposed_word(sets[i]), from, to))
                            : with_row_moved(sets[i], from, to);
    trial->board.walls = sets[0];
    trial->board.hole = (uint8_t)__builtin_ctzll(sets[1]);
}

// To an open cell around it. If that is the hole, the two change places.
static void nudge_wall(canvas *trial, dice *random) {
    packed_board *board = &trial->board;
    uint64_t walls = board->walls & canvas_inside(trial);
    uint64_t from = pick_cell(walls, random);
    uint64_t to = pick_cell(cells_around(from) & ~board->walls, random);
    if (to)
        board->walls ^= from | to;
    if (to == cell_bit(board->hole))
        board->hole = (uint8_t)__builtin_ctzll(from);
}

static void change_layout(canvas *trial, dice *random) {
    packed_board *board = &trial->board, before = *board;
    while (board->walls == before.walls && board->hole == before.hole) {
        int kind = roll_below(random, 100);
        if (kind < 50) {
            nudge_wall(trial, random);
        } else if (kind < 77) {
            board->walls ^= cell_bit(canvas_random_cell(trial, random));
        } else if (kind < 92) {
            move_line(trial, random);
        } else {
            board->walls |= kind < 96 ? cell_bit(board->hole) : 0;
            board->hole = (uint8_t)canvas_random_cell(trial, random);
        }
        board->walls &= ~cell_bit(board->hole);
    }
}

// The bound is cheaper than the exact depth, which matters only for a new best.
static int score_layout(const ascent *walk, canvas *trial) {
    int bound = retrograde_bound(trial);
    return bound > walk->best_height ? retrograde_place_marbles(trial) : bound;
}

static bool steps_down_by_heat(const ascent *walk, int score, dice *random) {
    double temperature = *(const double *)walk->setting;
    return ldexp((double)roll_bits(random), -64) < exp((score - walk->height) / temperature);
}

// The smaller board, anywhere within walls that fill it out.
static canvas padded(const tl_board *smaller, tl_size size, dice *random) {
    canvas draft = {pack_board(smaller), size.rows - 2, size.columns - 2};
    int shift = 8 * roll_between(random, 0, size.rows - smaller->rows);
    shift += roll_between(random, 0, size.columns - smaller->columns);
    draft.board.walls = ~(~draft.board.walls << shift);
    draft.board.hole = (uint8_t)(draft.board.hole + shift);
    return draft;
}

int marble_search_deepest(const deepening *job, dice *random, void *input) {
    double temperature = 0;
    ascent walk = {change_layout, score_layout, steps_down_by_heat, &temperature, INT_MAX};
    walk.now = job->start ? padded(job->start, job->size, random)
                          : canvas_random(job->size, random, 15, 30);
    walk.height = walk.best_height = greater(retrograde_place_marbles(&walk.now), 0);
    walk.best = walk.now;
    double scale = fmax(walk.now.rows * walk.now.columns / 64.0, 0.3);
    for (long done = 0; done < job->steps; done += STEPS_AT_ONE_TEMPERATURE) {
        if (job->should_stop(job->context))
            break;
        long left = job->steps - done;
        temperature = scale * (COLD + (HOT - COLD) * (double)left / (double)job->steps);
        ascend(&walk, left < STEPS_AT_ONE_TEMPERATURE ? left : STEPS_AT_ONE_TEMPERATURE, random);
    }
    // However short the search, its board can be won.
    walk.enough = 1;
    ascend(&walk, LONG_MAX, random);
    canvas_to_board(&walk.best, input);
    return walk.best_height;
}
