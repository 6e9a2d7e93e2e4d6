// The textbook solution: one queue for the fire and one for the runner, a level of each in turn.
#include "base/translation.h"
#include "solver/fire/parts.h"
#include "solver/grid.h"

typedef struct {
    int16_t row, column;
} point;

typedef struct {
    point points[FIRE_CELLS];
    int head, tail;
} queue;

typedef struct {
    char cells[TL_FIRE_SIDE][TL_FIRE_SIDE];
    queue fire, runner;
} workspace;

// Moves one level on into open cells. Returns whether anything could step off the map.
static bool spread(workspace *work, const tl_fire_map *map, queue *front, char symbol) {
    int rows = map->rows, columns = map->columns, head = front->head, end = front->tail, tail = end;
    bool leaves = false;
    for (; head < end; head++) {
        point now = front->points[head];
        for (int direction = 0; direction < 4; direction++) {
            int row = now.row + STEP_ROW[direction], column = now.column + STEP_COLUMN[direction];
            if (!grid_contains(rows, columns, row, column)) {
                leaves = true;
            } else if (work->cells[row][column] == '.') {
                work->cells[row][column] = symbol;
                front->points[tail++] = (point){(int16_t)row, (int16_t)column};
            }
        }
    }
    front->head = head;
    front->tail = tail;
    return leaves;
}

static int search(const tl_call *call, const tl_fire_case *input, const tl_fire_map *map) {
    workspace *work = call->scratch;
    int fires = 0, columns = map->columns;
    for (int row = 0; row < map->rows; row++) {
        tl_fire_unpack_row(input, map, row, work->cells[row]);
        for (int column = 0; column < columns; column++)
            if (work->cells[row][column] == '*')
                work->fire.points[fires++] = (point){(int16_t)row, (int16_t)column};
    }
    work->fire.head = work->runner.head = 0;
    work->fire.tail = fires;
    work->runner.points[0] = (point){(int16_t)map->start_row, (int16_t)map->start_column};
    work->runner.tail = 1;
    for (int second = 1; work->runner.head < work->runner.tail; second++) {
        spread(work, map, &work->fire, '*');
        if (spread(work, map, &work->runner, '@'))
            return second;
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    fire_answer_by(search, call, input, answer);
}

const tl_solver tl_fire_bfs = {
    .name = "bfs",
    .summary = N_("textbook BFS with a queue each for fire and runner; the baseline"),
    .solve = solve,
    .scratch_size = sizeof(workspace),
};
