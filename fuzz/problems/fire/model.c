#include "fuzz/problems/fire/model.h"

#include "solver/grid.h"

#include <string.h>

enum { NEVER = INT32_MAX };

// The four neighbours, and then the diagonal ones.
static const int DOWN[8] = {0, 0, -1, 1, -1, -1, 1, 1}, ACROSS[8] = {-1, 1, 0, 0, -1, 1, -1, 1};

// The neighbour's number, or -1 beyond the map.
static int neighbour(tl_size map, int row, int column, int direction) {
    row += DOWN[direction];
    column += ACROSS[direction];
    return grid_contains(map.rows, map.columns, row, column) ? row * map.columns + column : -1;
}

static int light_fires(fire_model *game, tl_size map, const mistake_set *mistakes) {
    int count = 0;
    for (int cell = 0; cell < map.rows * map.columns; cell++) {
        game->burns[cell] = game->cells[cell] == '*' ? 0 : NEVER;
        if (game->cells[cell] == '*')
            game->queue[count++] = cell;
    }
    if (count == 0 || !makes(mistakes, FIRST_FIRE_ONLY))
        return count;
    game->queue[0] = game->queue[mistakes->ways[FIRST_FIRE_ONLY] ? count - 1 : 0];
    return 1;
}

static void time_the_fire(fire_model *game, tl_size map, const mistake_set *mistakes) {
    for (int head = 0, tail = light_fires(game, map, mistakes); head < tail; head++) {
        int cell = game->queue[head];
        for (int direction = 0; direction < (makes(mistakes, DIAGONAL_FIRE) ? 8 : 4); direction++) {
            int next = neighbour(map, cell / map.columns, cell % map.columns, direction);
            if (next < 0 || game->burns[next] != NEVER ||
                makes_towards(mistakes, FIRE_STANDS_STILL, direction) ||
                (game->cells[next] == '#' &&
                 !makes_towards(mistakes, FIRE_THROUGH_WALLS, direction)))
                continue;
            game->burns[next] = game->burns[cell] + 1;
            game->queue[tail++] = next;
        }
    }
}

static bool is_exit(tl_size map, const mistake_set *mistakes, fire_entry runner) {
    if ((makes(mistakes, BORDER_START_MISSED) && runner.second == 0) ||
        (makes(mistakes, SINGLE_CELL) && map.rows * map.columns == 1))
        return false;
    bool swapped = makes(mistakes, SIDES_SWAPPED);
    return grid_border_has(swapped ? map.columns : map.rows, swapped ? map.rows : map.columns,
                           runner.row, runner.column);
}

static bool is_safe(const fire_model *game, const mistake_set *mistakes, int cell, int second,
                    int direction) {
    if (game->burns[cell] == NEVER)
        return !makes(mistakes, UNBURNT_IS_BURNING);
    return second < game->burns[cell] + makes_towards(mistakes, ENTERS_IGNITING, direction);
}

// In its second way the mistake spares the start, since it is made on entering a cell.
static bool is_caught(const fire_model *game, const mistake_set *mistakes, int cell, int second) {
    return makes(mistakes, CAUGHT_LEAVING) && game->burns[cell] == second + 1 &&
           second >= mistakes->ways[CAUGHT_LEAVING];
}

static void run_on(fire_model *game, tl_size map, const mistake_set *mistakes, fire_entry from) {
    for (int turn = 0; turn < 4; turn++) {
        int direction = direction_at(mistakes->ways[QUEUE_KEPT] % ORDER_WAYS, turn);
        int next = neighbour(map, from.row, from.column, direction);
        if (next < 0 || game->cells[next] == '#' || game->visited[next] ||
            !is_safe(game, mistakes, next, from.second + 1, direction))
            continue;
        game->visited[next] = true;
        game->runners[game->runner_count++] = (fire_entry){
            (int16_t)(next / map.columns), (int16_t)(next % map.columns), from.second + 1};
    }
}

// Leaves in the queue what a program with the mistake would leave there.
static void keep_queue(fire_model *game, const mistake_set *mistakes, int first) {
    int count = makes(mistakes, QUEUE_KEPT) ? game->runner_count - first : 0;
    game->runner_count = count < FIRE_CELLS ? count : FIRE_CELLS;
    memmove(game->runners, game->runners + first,
            (size_t)game->runner_count * sizeof *game->runners);
    for (int i = 0; i < game->runner_count && mistakes->ways[QUEUE_KEPT] >= ORDER_WAYS; i++)
        game->runners[i].second = 0;
}

static int search(fire_model *game, tl_size map, const mistake_set *mistakes) {
    size_t area = (size_t)map.rows * (size_t)map.columns;
    int start = 0, seconds = TL_NO_WAY, head = 0;
    while (game->cells[start] != '@')
        start++;
    time_the_fire(game, map, mistakes);
    memset(game->visited, 0, area);
    game->visited[start] = true;
    game->runners[game->runner_count++] =
        (fire_entry){(int16_t)(start / map.columns), (int16_t)(start % map.columns), 0};
    while (head < game->runner_count && seconds == TL_NO_WAY) {
        fire_entry now = game->runners[head++];
        bool inside = grid_contains(map.rows, map.columns, now.row, now.column);
        if (inside && is_caught(game, mistakes, now.row * map.columns + now.column, now.second))
            continue;
        if (!inside || is_exit(map, mistakes, now))
            seconds = now.second + !makes(mistakes, LAST_STEP_UNCOUNTED);
        else
            run_on(game, map, mistakes, now);
    }
    keep_queue(game, mistakes, head);
    return seconds;
}

void fire_model_solve(const tl_call *call, const mistake_set *mistakes, const void *input,
                      tl_answer *answer) {
    const tl_fire_case *maps = input;
    fire_model *game = call->scratch;
    game->runner_count = 0;
    tl_answer_set(answer, 0);
    answer->count = maps->map_count;
    for (int i = 0; i < maps->map_count; i++) {
        const tl_fire_map *map = &maps->maps[i];
        for (int row = 0; row < map->rows; row++)
            tl_fire_unpack_row(maps, map, row, game->cells + row * map->columns);
        tl_size size = makes(mistakes, HEIGHT_READ_FIRST) ? (tl_size){map->columns, map->rows}
                                                          : (tl_size){map->rows, map->columns};
        answer->values[i] = search(game, size, mistakes);
    }
}
