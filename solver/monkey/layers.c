// All 31 layers at once: each cell has a word in which bit j stands for "with j jumps used".
//
// By moves, the layers reach a cell at different times, and a word would carry one bit. So the
// search goes by cost = moves + 2 * jumps, in which a step costs 1 and a jump 3, just the ground
// that it covers. In the open all layers then reach a cell together. Within a layer the least cost
// is still the fewest moves, and the answer is the least cost - 2j at the goal.
#include "base/translation.h"
#include "solver/monkey/parts.h"
#include "solver/wave.h"

#include <string.h>

enum {
    MARGIN = 2,
    SIDE = TL_MONKEY_SIDE + 2 * MARGIN,
    CELLS = SIDE * SIDE,
    JUMP_COST = 3,
    KEPT = 4
};

typedef struct {
    uint32_t unseen[CELLS]; // Empty for obstacles and for the margin.
    uint32_t latest[CELLS];
    wave_entry entries[KEPT][CELLS];
} workspace;

// Makes moves `first` to `end` from every entry of an earlier frontier.
static inline void advance(workspace *work, const wave *from, wave *next, const int *offsets,
                           int first, int end) {
    for (uint32_t i = 0; i < from->count; i++) {
        uint32_t layers = (uint32_t)from->entries[i].bits << (first == MONKEY_STEPS);
        int32_t origin = from->entries[i].place;
        for (int move = first; move < end; move++) {
            int32_t cell = origin + offsets[move];
            uint32_t fresh = layers & work->unseen[cell];
            if (fresh) {
                work->unseen[cell] ^= fresh;
                wave_add(next, &work->latest[cell], cell, fresh);
            }
        }
    }
}

static void lay_out(workspace *work, const tl_monkey_case *field, int stride) {
    uint32_t all_layers = (2U << field->jumps) - 1;
    size_t bytes = (size_t)stride * (size_t)(field->rows + 2 * MARGIN) * sizeof(uint32_t);
    memset(work->unseen, 0, bytes);
    memset(work->latest, 0, bytes);
    for (int row = 0; row < field->rows; row++) {
        uint32_t *cells = work->unseen + (row + MARGIN) * stride + MARGIN;
        const uint8_t *blocked = field->blocked + row * field->columns;
        for (int column = 0, columns = field->columns; column < columns; column++)
            cells[column] = blocked[column] ? 0 : all_layers;
    }
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    const tl_monkey_case *field = input;
    workspace *work = call->scratch;
    int stride = field->columns + 2 * MARGIN, offsets[MONKEY_MOVES];
    for (int move = 0; move < MONKEY_MOVES; move++)
        offsets[move] = MOVE_ROW[move] * stride + MOVE_COLUMN[move];
    lay_out(work, field, stride);
    int32_t start = MARGIN * stride + MARGIN,
            goal = start + (field->rows - 1) * stride + field->columns - 1;

    wave fronts[KEPT] = {
        {work->entries[0], 1, 1}, {work->entries[1]}, {work->entries[2]}, {work->entries[3]}};
    fronts[0].entries[0] = (wave_entry){1, start};
    work->unseen[start] = 0; // Coming back with fewer jumps left is no use.
    uint32_t unseen_at_goal = work->unseen[goal];
    int fewest = start == goal ? 0 : INT32_MAX;
    for (int cost = 1; cost - 2 * field->jumps < fewest; cost++) {
        const wave *last = &fronts[(cost - 1) % KEPT];
        wave next = {fronts[cost % KEPT].entries, 0, last->first + last->count};
        advance(work, last, &next, offsets, 0, MONKEY_STEPS);
        if (field->jumps)
            advance(work, &fronts[(cost + KEPT - JUMP_COST) % KEPT], &next, offsets, MONKEY_STEPS,
                    MONKEY_MOVES);
        fronts[cost % KEPT] = next;
        uint32_t arrived = unseen_at_goal ^ work->unseen[goal];
        unseen_at_goal ^= arrived;
        if (arrived && cost - 2 * (31 - __builtin_clz(arrived)) < fewest)
            fewest = cost - 2 * (31 - __builtin_clz(arrived));
        if (!(fronts[0].count | fronts[1].count | fronts[2].count | fronts[3].count))
            break;
    }
    tl_answer_set(answer, fewest == INT32_MAX ? TL_NO_WAY : fewest);
}

const tl_solver tl_monkey_layers = {
    .name = "layers",
    .summary = N_("bit-parallel over the jumps used, in an order that keeps them together"),
    .solve = solve,
    .scratch_size = sizeof(workspace),
};
