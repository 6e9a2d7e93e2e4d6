#include "fuzz/problems/fire/model.h"

enum { NEVER = INT32_MAX };

// The four neighbours, and then the diagonal ones.
static const int DOWN[8] = {-1, 1, 0, 0, -1, -1, 1, 1}, ACROSS[8] = {0, 0, -1, 1, -1, 1, -1, 1};

// The neighbour's number, or -1 beyond the map.
static int neighbour(const tl_fire_map *map, int cell, int direction) {
    int row = cell / map->columns + DOWN[direction],
        column = cell % map->columns + ACROSS[direction];
    return row >= 0 && row < map->rows && column >= 0 && column < map->columns
               ? row * map->columns + column
               : -1;
}

static void time_the_fire(fire_model *game, const tl_fire_map *map, fire_mistake mistake) {
    int tail = 0;
    for (int cell = 0; cell < map->rows * map->columns; cell++) {
        game->arrives[cell] = NEVER;
        game->burns[cell] = game->cells[cell] == '*' ? 0 : NEVER;
        if (game->cells[cell] == '*' && mistake != FIRE_STANDS_STILL &&
            (mistake != FIRST_FIRE_ONLY || tail == 0))
            game->queue[tail++] = cell;
    }
    for (int head = 0; head < tail; head++) {
        for (int direction = 0; direction < (mistake == DIAGONAL_FIRE ? 8 : 4); direction++) {
            int next = neighbour(map, game->queue[head], direction);
            if (next < 0 || game->burns[next] != NEVER ||
                (game->cells[next] == '#' && mistake != FIRE_THROUGH_WALLS))
                continue;
            game->burns[next] = game->burns[game->queue[head]] + 1;
            game->queue[tail++] = next;
        }
    }
}

static bool is_exit(const tl_fire_map *map, fire_mistake mistake, int cell, int second) {
    int row = cell / map->columns, column = cell % map->columns;
    if ((mistake == BORDER_START_MISSED && second == 0) ||
        (mistake == SINGLE_CELL && map->rows * map->columns == 1))
        return false;
    bool swapped = mistake == SIDES_SWAPPED;
    return row == 0 || column == 0 || row == (swapped ? map->columns : map->rows) - 1 ||
           column == (swapped ? map->rows : map->columns) - 1;
}

static bool is_safe(const fire_model *game, fire_mistake mistake, int cell, int second) {
    if (game->burns[cell] == NEVER)
        return mistake != UNBURNT_IS_BURNING;
    return second < game->burns[cell] + (mistake == ENTERS_IGNITING);
}

static int search(const tl_call *call, const tl_fire_case *input, const tl_fire_map *map) {
    fire_model *game = call->scratch;
    fire_mistake mistake = (fire_mistake)call->solver->variant;
    for (int row = 0; row < map->rows; row++)
        tl_fire_unpack_row(input, map, row, game->cells + row * map->columns);
    time_the_fire(game, map, mistake);
    int tail = 1;
    game->queue[0] = map->start_row * map->columns + map->start_column;
    game->arrives[game->queue[0]] = 0;
    for (int head = 0; head < tail; head++) {
        int cell = game->queue[head], second = game->arrives[cell];
        if (mistake == CAUGHT_LEAVING && game->burns[cell] == second + 1)
            continue;
        if (is_exit(map, mistake, cell, second))
            return second + (mistake != LAST_STEP_UNCOUNTED);
        for (int direction = 0; direction < 4; direction++) {
            int next = neighbour(map, cell, direction);
            if (next < 0 || game->cells[next] == '#' || game->arrives[next] != NEVER ||
                !is_safe(game, mistake, next, second + 1))
                continue;
            game->arrives[next] = second + 1;
            game->queue[tail++] = next;
        }
    }
    return TL_NO_WAY;
}

void fire_model_solve(const tl_call *call, const void *input, tl_answer *answer) {
    fire_answer_by(search, call, input, answer);
}
