// The textbook solution, and the baseline of every ratio: BFS with a 4D visited array.
#include "base/translation.h"
#include "solver/grid.h"
#include "solver/marble/parts.h"

typedef struct {
    int row, column, distance;
} roll;

typedef struct {
    uint8_t red_row, red_column, blue_row, blue_column;
    int16_t tilts, parent;
    char direction;
} node;

static roll slide(const tl_board *board, int row, int column, int row_step, int column_step) {
    int distance = 0;
    while (board->cells[row + row_step][column + column_step] != '#' &&
           board->cells[row][column] != 'O') {
        row += row_step;
        column += column_step;
        distance++;
    }
    return (roll){row, column, distance};
}

static int finish(const node *queue, int last, int direction, char *route) {
    int tilts = queue[last].tilts + 1;
    if (route) {
        route[tilts] = '\0';
        route[tilts - 1] = MARBLE_DIRECTIONS[direction];
        for (int i = last; i > 0; i = queue[i].parent)
            route[queue[i].tilts - 1] = queue[i].direction;
    }
    return tilts;
}

static int search(const tl_board *board, int limit, char *route) {
    bool visited[TL_BOARD_SIDE][TL_BOARD_SIDE][TL_BOARD_SIDE][TL_BOARD_SIDE] = {{{{false}}}};
    node queue[TL_MARBLE_STATES];
    int tail = 0;
    queue[tail++] =
        (node){board->red.row, board->red.column, board->blue.row, board->blue.column, 0, 0, 0};
    visited[board->red.row][board->red.column][board->blue.row][board->blue.column] = true;
    for (int head = 0; head < tail && queue[head].tilts < limit; head++) {
        node now = queue[head];
        for (int direction = 0; direction < 4; direction++) {
            int row_step = STEP_ROW[direction], column_step = STEP_COLUMN[direction];
            roll blue = slide(board, now.blue_row, now.blue_column, row_step, column_step);
            if (board->cells[blue.row][blue.column] == 'O')
                continue;
            roll red = slide(board, now.red_row, now.red_column, row_step, column_step);
            if (board->cells[red.row][red.column] == 'O')
                return finish(queue, head, direction, route);
            if (red.row == blue.row && red.column == blue.column) {
                if (red.distance > blue.distance) {
                    red.row -= row_step;
                    red.column -= column_step;
                } else {
                    blue.row -= row_step;
                    blue.column -= column_step;
                }
            }
            if (visited[red.row][red.column][blue.row][blue.column])
                continue;
            visited[red.row][red.column][blue.row][blue.column] = true;
            queue[tail++] = (node){(uint8_t)red.row,
                                   (uint8_t)red.column,
                                   (uint8_t)blue.row,
                                   (uint8_t)blue.column,
                                   (int16_t)(now.tilts + 1),
                                   (int16_t)head,
                                   MARBLE_DIRECTIONS[direction]};
        }
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    marble_answer_by(search, call->problem, input, answer);
}

const tl_solver tl_marble_bfs4d = {
    .name = "bfs4d",
    .summary = N_("textbook BFS with a 4D visited array; the baseline"),
    .solve = solve,
};
