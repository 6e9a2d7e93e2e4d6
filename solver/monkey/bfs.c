// The textbook solution: BFS over row, column and jumps used.
#include "base/translation.h"
#include "solver/grid.h"
#include "solver/monkey/parts.h"

#include <string.h>

int tl_monkey_search(const tl_monkey_case *field, monkey_search *search) {
    int rows = field->rows, columns = field->columns, layers = field->jumps + 1, tail = 0;
    memset(search->visited, 0, (size_t)rows * (size_t)columns * (size_t)layers);
    search->queue[tail++] = (monkey_state){0, 0, 0, 0};
    search->visited[0] = true;
    for (int head = 0; head < tail; head++) {
        monkey_state now = search->queue[head];
        if (now.row == rows - 1 && now.column == columns - 1)
            return head;
        for (int move = 0; move < (now.jumps + 1 < layers ? MONKEY_MOVES : MONKEY_STEPS); move++) {
            int row = now.row + MOVE_ROW[move], column = now.column + MOVE_COLUMN[move];
            int jumps = now.jumps + (move >= MONKEY_STEPS), cell = row * columns + column;
            if (!grid_contains(rows, columns, row, column) || field->blocked[cell] ||
                search->visited[cell * layers + jumps])
                continue;
            search->visited[cell * layers + jumps] = true;
            search->queue[tail++] =
                (monkey_state){(uint8_t)row, (uint8_t)column, (uint8_t)jumps, now.moves + 1};
        }
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    monkey_search *search = call->scratch;
    int goal = tl_monkey_search(input, search);
    tl_answer_set(answer, goal == TL_NO_WAY ? TL_NO_WAY : search->queue[goal].moves);
}

const tl_solver tl_monkey_bfs = {
    .name = "bfs",
    .summary = N_("textbook BFS over row, column and jumps used; the baseline"),
    .solve = solve,
    .scratch_size = sizeof(monkey_search),
};
