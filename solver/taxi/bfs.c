// The textbook solution: two searches a passenger, each of which stops as early as it can.
#include "base/translation.h"
#include "solver/grid.h"
#include "solver/taxi/parts.h"

typedef struct {
    int row, column, distance;
} node;

// The nearest wanted cell, the upper and then the left one on a tie; distance -1 if there is none.
static node find_nearest(const tl_taxi_case *city, node from, int16_t wanted[][TL_TAXI_SIDE]) {
    bool visited[TL_TAXI_SIDE][TL_TAXI_SIDE] = {{false}};
    node queue[TL_TAXI_CELLS], best = {0, 0, -1};
    int tail = 0;
    queue[tail++] = (node){from.row, from.column, 0};
    visited[from.row][from.column] = true;
    for (int head = 0; head < tail && (best.distance < 0 || queue[head].distance == best.distance);
         head++) {
        node now = queue[head];
        if (wanted[now.row][now.column] && (best.distance < 0 || now.row < best.row ||
                                            (now.row == best.row && now.column < best.column)))
            best = now;
        for (int direction = 0; direction < 4 && best.distance < 0; direction++) {
            int row = now.row + STEP_ROW[direction], column = now.column + STEP_COLUMN[direction];
            if (!grid_contains(city->side, city->side, row, column) || city->walls[row][column] ||
                visited[row][column])
                continue;
            visited[row][column] = true;
            queue[tail++] = (node){row, column, now.distance + 1};
        }
    }
    return best;
}

static int drive(const tl_taxi_case *city) {
    int16_t waiting[TL_TAXI_SIDE][TL_TAXI_SIDE] = {{0}}, goal[TL_TAXI_SIDE][TL_TAXI_SIDE] = {{0}};
    for (int i = 0; i < city->passenger_count; i++)
        waiting[city->passengers[i].start.row][city->passengers[i].start.column] = (int16_t)(i + 1);
    node taxi = {city->taxi.row, city->taxi.column, 0};
    int fuel = city->fuel;
    for (int trip = 0; trip < city->passenger_count; trip++) {
        node start = find_nearest(city, taxi, waiting);
        if (start.distance < 0 || start.distance > fuel)
            return TL_NO_WAY;
        tl_cell destination = city->passengers[waiting[start.row][start.column] - 1].destination;
        waiting[start.row][start.column] = 0;
        goal[destination.row][destination.column] = 1;
        taxi = find_nearest(city, start, goal);
        goal[destination.row][destination.column] = 0;
        if (taxi.distance < 0 || start.distance + taxi.distance > fuel)
            return TL_NO_WAY;
        fuel += taxi.distance - start.distance;
    }
    return fuel;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    (void)call;
    tl_answer_set(answer, drive(input));
}

const tl_solver tl_taxi_bfs = {
    .name = "bfs",
    .summary = N_("textbook BFS, twice a passenger; the baseline"),
    .solve = solve,
};
