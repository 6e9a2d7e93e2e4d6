// Relaxes every move from every state, over and over, until nothing changes.
#include "base/translation.h"
#include "solver/monkey/parts.h"

enum { MOST_STATES = 12000, FAR = 1 << 20 };

static bool declines(const void *input) {
    const tl_monkey_case *field = input;
    return field->rows * field->columns * (field->jumps + 1) > MOST_STATES;
}

// A move is whatever the rules describe: one cell straight on, or two one way and one the other.
static bool relax(const tl_monkey_case *field, int *moves, int state) {
    int area = field->rows * field->columns, jumps = state / area;
    bool changed = false;
    for (int around = 0; around < 25; around++) {
        int down = around / 5 - 2, across = around % 5 - 2, squared = down * down + across * across;
        int row = state % area / field->columns + down, column = state % field->columns + across;
        if ((squared != 1 && (squared != 5 || jumps == field->jumps)) || row < 0 ||
            row >= field->rows || column < 0 || column >= field->columns ||
            field->blocked[row * field->columns + column])
            continue;
        int *known = &moves[(jumps + (squared == 5)) * area + row * field->columns + column];
        if (moves[state] + 1 < *known) {
            *known = moves[state] + 1;
            changed = true;
        }
    }
    return changed;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    const tl_monkey_case *field = input;
    int *moves = call->scratch, area = field->rows * field->columns,
        states = area * (field->jumps + 1);
    for (int state = 0; state < states; state++)
        moves[state] = state == 0 ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int state = 0; state < states; state++)
            changed |= moves[state] != FAR && relax(field, moves, state);
    }
    int fewest = FAR;
    for (int goal = area - 1; goal < states; goal += area)
        fewest = moves[goal] < fewest ? moves[goal] : fewest;
    tl_answer_set(answer, fewest == FAR ? TL_NO_WAY : fewest);
}

const tl_solver tl_monkey_reference = {
    .name = "reference",
    .summary = N_("relaxes all moves until nothing changes; up to 12,000 states"),
    .solve = solve,
    .scratch_size = MOST_STATES * sizeof(int),
    .declines = declines,
};
