#include "fuzz/problems/marble/model.h"

#include "solver/marble/parts.h"

// Cells are numbered on a grid with a margin of wall, which keeps even a misread board in bounds.
enum { WIDTH = TL_BOARD_SIDE + 2, CELLS = WIDTH * WIDTH, GONE = 0, NO_ANSWER = -2, DOWN = 3 };
enum {
    SHORT_QUEUE_LENGTH = 200,
    HIDDEN_CAP_TILTS = 20,
    ROOM = 4 * TL_BOARD_SIDE * TL_BOARD_SIDE * CELLS
};

static const int STEPS[4] = {-1, 1, -WIDTH, WIDTH};

typedef struct {
    uint8_t red, blue, direction;
    uint16_t tilts, parent;
} node;

typedef struct {
    const mistake_set *mistakes;
    int rows, columns;
    int order; // Of the directions.
    char cells[CELLS];
    int pruning;
    uint8_t visited[CELLS * CELLS]; // With pruning, a bit for each last direction.
    node nodes[ROOM];
    int count;
    char last_written[TL_ROUTE_CAPACITY]; // One route buffer for all branches.
} model;

typedef enum { GOES_ON, WINS, BLUE_DROPS, SKIPPED, BREAKS_DOWN } outcome;

static int cell_at(int row, int column) {
    return (row + 1) * WIDTH + column + 1;
}

static char character_read(const model *game, const tl_board *board, int row, int column) {
    if (makes(game->mistakes, NEWLINES_AS_CELLS)) {
        int offset = row * board->columns + column - 1; // The first line's own newline comes first.
        row = offset / (board->columns + 1);
        column = offset % (board->columns + 1);
        if (offset < 0 || column == board->columns)
            return '\n';
    }
    tl_cell cell = {(uint8_t)row, (uint8_t)column};
    if (tl_cell_equal(cell, board->red) || tl_cell_equal(cell, board->blue))
        return tl_cell_equal(cell, board->red) ? 'R' : 'B';
    return board->cells[row][column];
}

static node read_board(model *game, const tl_board *board) {
    node start = {0};
    game->rows = board->rows;
    game->columns = board->columns;
    memset(game->cells, '#', sizeof game->cells);
    bool square = makes(game->mistakes, SQUARE_BOARD) && board->rows < board->columns;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < (square ? board->rows : board->columns); column++) {
            char found = character_read(game, board, row, column);
            int cell = cell_at(row, column);
            if (found == 'R' || found == 'B') {
                *(found == 'R' ? &start.red : &start.blue) = (uint8_t)cell;
                found = makes(game->mistakes, STARTS_ARE_WALLS) ? '#' : '.';
            }
            game->cells[cell] =
                (char)(found == 'O' && makes(game->mistakes, ZERO_FOR_HOLE) ? '.' : found);
        }
    }
    return start;
}

static int roll(const model *game, int cell, int direction, int obstacle) {
    int step = STEPS[direction];
    while (cell != GONE && game->cells[cell + step] != '#' && cell + step != obstacle) {
        cell += step;
        if (game->cells[cell] == 'O' && !makes_towards(game->mistakes, ROLLS_OVER_HOLE, direction))
            break;
    }
    return cell;
}

static bool red_yields(const mistake_set *mistakes, bool red_leads, int direction) {
    if (makes_towards(mistakes, WRONG_ONE_YIELDS, direction) ||
        (makes(mistakes, DOWN_COPIED_FROM_UP) && direction == DOWN))
        return red_leads;
    return makes_towards(mistakes, RED_ALWAYS_YIELDS, direction) ||
           (!red_leads && !makes_towards(mistakes, BLUE_ALWAYS_YIELDS, direction));
}

static outcome judge_drops(model *game, node *next, bool red_leads) {
    const mistake_set *mistakes = game->mistakes;
    bool red_drops = game->cells[next->red] == 'O', blue_drops = game->cells[next->blue] == 'O';
    if (!blue_drops)
        return red_drops ? WINS : GOES_ON;
    if (red_drops && (makes_towards(mistakes, BOTH_DROP_WINS, next->direction) ||
                      (red_leads && makes_towards(mistakes, TILT_ENDS_WITH_RED, next->direction))))
        return WINS;
    if (makes_towards(mistakes, BLUE_DROP_IGNORED, next->direction)) {
        next->blue = GONE;
        return red_drops ? BLUE_DROPS : GOES_ON;
    }
    if (makes(mistakes, HOLE_ERASED))
        game->cells[next->blue] = '.';
    return makes(mistakes, MINUS_ONE_INDEX) ? BREAKS_DOWN : BLUE_DROPS;
}

// One marble rolls while the other waits where it was; then the other rolls.
static void roll_in_turn(const model *game, int direction, int *first, int *second) {
    *first = roll(game, *first, direction, *second);
    *second = roll(game, *second, direction, game->cells[*first] == 'O' ? GONE : *first);
}

static void roll_both(const model *game, int direction, bool red_leads, int *red, int *blue) {
    const mistake_set *mistakes = game->mistakes;
    bool rear_first = makes_towards(mistakes, REAR_ROLLS_FIRST, direction);
    if (makes_towards(mistakes, RED_ROLLS_FIRST, direction) || (rear_first && !red_leads)) {
        roll_in_turn(game, direction, red, blue);
        return;
    }
    if (makes_towards(mistakes, BLUE_ROLLS_FIRST, direction) || rear_first) {
        roll_in_turn(game, direction, blue, red);
        return;
    }
    *red = roll(game, *red, direction, GONE);
    bool red_in_hole = game->cells[*red] == 'O';
    bool plugs = red_in_hole && red_leads && makes_towards(mistakes, RED_PLUGS_HOLE, direction);
    *blue = roll(game, *blue, direction, plugs ? *red : GONE);
}

// Moves the node's marbles in its direction. Drops are judged before marbles that meet are parted.
static outcome tilt(model *game, node *next) {
    const mistake_set *mistakes = game->mistakes;
    node before = *next;
    int direction = next->direction, red = next->red, blue = next->blue;
    bool red_leads = (red > blue) == (STEPS[direction] > 0);
    roll_both(game, direction, red_leads, &red, &blue);
    next->red = (uint8_t)red;
    next->blue = (uint8_t)blue;
    outcome result = judge_drops(game, next, red_leads);
    if (result != GOES_ON)
        return result;
    if (red == blue && !makes_towards(mistakes, NO_COLLISION, direction)) {
        if (makes_towards(mistakes, ENDLESS_SLIDE, direction))
            return BREAKS_DOWN;
        uint8_t *behind = red_yields(mistakes, red_leads, direction) ? &next->red : &next->blue;
        *behind = (uint8_t)(red - STEPS[direction]);
    }
    bool red_stays = next->red == before.red, blue_stays = next->blue == before.blue;
    bool idle = (makes_towards(mistakes, RED_MUST_MOVE, direction) && red_stays) ||
                (makes_towards(mistakes, BOTH_MUST_MOVE, direction) && (red_stays || blue_stays));
    return idle ? SKIPPED : GOES_ON;
}

// The cell's number if rows were `stride` apart. A marble that is gone keeps its number.
static int renumbered(int cell, int stride) {
    return cell == GONE ? GONE : (cell / WIDTH - 1) * stride + cell % WIDTH - 1;
}

static int key_of(const model *game, node state) {
    if (makes(game->mistakes, VISITED_KEY_CLASH)) {
        const int strides[CLASHING_KEYS] = {WIDTH, game->columns, TL_BOARD_SIDE};
        int stride = strides[game->mistakes->ways[VISITED_KEY_CLASH] / ORDER_WAYS];
        return renumbered(state.red, stride) * stride + renumbered(state.blue, stride);
    }
    if (makes(game->mistakes, VISITED_STRIDE))
        return renumbered(state.red, game->rows) * CELLS + renumbered(state.blue, game->rows);
    return state.red * CELLS + state.blue;
}

static bool first_visit(model *game, node state) {
    int key = key_of(game, state), other_key = key;
    if (makes(game->mistakes, VISITED_RED_ONLY) || makes(game->mistakes, VISITED_PER_MARBLE))
        key = other_key = state.red;
    if (makes(game->mistakes, VISITED_PER_MARBLE))
        other_key = CELLS + state.blue;
    uint8_t mark = (uint8_t)(game->pruning && state.tilts ? 1 << state.direction : 15);
    bool first = !(game->visited[key] & game->visited[other_key] & mark);
    game->visited[key] |= mark;
    game->visited[other_key] |= mark;
    return first;
}

static int limit_of(const mistake_set *mistakes, int right) {
    static const int wrong[] = {[ELEVENTH_TILT] = TL_MARBLE_CAP + 1,
                                [NINE_TILTS] = TL_MARBLE_CAP - 1,
                                [NO_CAP] = TL_MARBLE_NO_CAP,
                                [CAP_LEFT_IN] = TL_MARBLE_CAP,
                                [HIDDEN_CAP] = HIDDEN_CAP_TILTS};
    for (int mistake = 0; mistake <= HIDDEN_CAP; mistake++)
        if (makes(mistakes, mistake))
            return wrong[mistake];
    return right;
}

// A program has one order of directions, which any of the mistakes that depend on it may give.
static int order_of(const mistake_set *mistakes) {
    static const int ordered[] = {
        BLUE_ENDS_SEARCH,   BREAK_ON_BLUE,  HOLE_ERASED,       MINUS_ONE_INDEX, VISITED_RED_ONLY,
        VISITED_PER_MARBLE, VISITED_STRIDE, VISITED_KEY_CLASH, DEPTH_FIRST,     ROUTE_OVERWRITTEN};
    int order = 0;
    for (size_t i = 0; i < sizeof ordered / sizeof *ordered && !order; i++)
        order = mistakes->ways[ordered[i]] % ORDER_WAYS;
    return order;
}

static bool is_pruned(const model *game, int last, int next) {
    return game->pruning == SAME_AXIS ? last / 2 == next / 2
                                      : game->pruning == SAME_DIRECTION && last == next;
}

// Tries the four tilts from one node. If one wins, it is left at `nodes[count]`.
static outcome expand(model *game, int place) {
    for (int turn = 0; turn < 4; turn++) {
        node next = game->nodes[place];
        next = (node){next.red, next.blue, (uint8_t)direction_at(game->order, turn),
                      (uint16_t)(next.tilts + 1), (uint16_t)place};
        if (place > 0 && is_pruned(game, game->nodes[place].direction, next.direction))
            continue;
        outcome result = tilt(game, &next);
        game->nodes[game->count] = next;
        if (result == BLUE_DROPS && makes(game->mistakes, BLUE_ENDS_SEARCH))
            return BLUE_DROPS;
        if (result == BLUE_DROPS && makes(game->mistakes, BREAK_ON_BLUE))
            break;
        if (result == BLUE_DROPS || result == SKIPPED ||
            (result == GOES_ON && !first_visit(game, next)))
            continue;
        if (next.tilts < TL_ROUTE_CAPACITY)
            game->last_written[next.tilts - 1] = MARBLE_DIRECTIONS[next.direction];
        if (result != GOES_ON)
            return result;
        if (++game->count >= SHORT_QUEUE_LENGTH && makes(game->mistakes, SHORT_QUEUE))
            return BREAKS_DOWN;
    }
    return GOES_ON;
}

static int search(model *game, const tl_board *board, int limit) {
    uint16_t waiting[ROOM];
    int head = 0, tail = 1;
    node start = read_board(game, board);
    memset(game->visited, 0, sizeof game->visited);
    waiting[0] = 0;
    const uint8_t *ways = game->mistakes->ways;
    game->order = order_of(game->mistakes);
    game->pruning = (ways[RED_ROLLS_FIRST] | ways[BLUE_ROLLS_FIRST] | ways[REAR_ROLLS_FIRST]) / 16;
    game->nodes[0] = start;
    game->count = 1;
    first_visit(game, start);
    while (head < tail && start.red != GONE && start.blue != GONE) {
        int place = makes(game->mistakes, DEPTH_FIRST) ? waiting[--tail] : waiting[head++];
        int known = game->count;
        outcome result = game->nodes[place].tilts < limit ? expand(game, place) : GOES_ON;
        if (result == WINS)
            return game->nodes[game->count].tilts;
        if (result != GOES_ON)
            return result == BLUE_DROPS ? TL_NO_WAY : NO_ANSWER;
        while (known < game->count)
            waiting[tail++] = (uint16_t)known++;
    }
    return TL_NO_WAY;
}

static void write_route(const model *game, int tilts, char *route) {
    const char *letters = makes(game->mistakes, ROUTE_LETTERS_SWAPPED) ? "LRDU" : "LRUD";
    for (node step = game->nodes[game->count]; step.tilts > 0; step = game->nodes[step.parent])
        route[makes(game->mistakes, ROUTE_REVERSED) ? tilts - step.tilts : step.tilts - 1] =
            letters[step.direction];
    if (makes(game->mistakes, ROUTE_OVERWRITTEN))
        memcpy(route, game->last_written, (size_t)tilts);
    route[tilts - (makes(game->mistakes, ROUTE_LACKS_LAST))] = '\0';
}

static int failure_value(const mistake_set *mistakes, int right) {
    if (makes(mistakes, FAILURE_AS_ELEVEN))
        return TL_MARBLE_CAP + 1;
    if (makes(mistakes, FAILURE_AS_MINUS_ONE))
        return -1;
    return makes(mistakes, FAILURE_AS_ZERO) ? 0 : right;
}

void marble_model_solve(const tl_call *call, const mistake_set *mistakes, const void *input,
                        tl_answer *answer) {
    model game;
    game.mistakes = mistakes;
    int tilts = search(&game, input, limit_of(mistakes, tl_marble_limit(call->problem)));
    tl_marble_answer(call->problem, tilts, answer);
    if (tilts == NO_ANSWER)
        answer->count = 0;
    else if (tilts == TL_NO_WAY)
        answer->values[0] = failure_value(mistakes, answer->values[0]);
    else if (makes(mistakes, PRINTS_TILTS))
        answer->values[0] = tilts;
    else if (tilts < TL_ROUTE_CAPACITY && tl_marble_asks_route(call->problem))
        write_route(&game, tilts, answer->route);
}

int marble_model_route(const mistake_set *mistakes, const tl_board *board, int limit, char *route) {
    model game;
    game.mistakes = mistakes;
    int tilts = search(&game, board, limit);
    route[0] = '\0';
    if (tilts > 0 && tilts < MODEL_ROUTE)
        write_route(&game, tilts, route);
    return tilts;
}

static outcome tilt_by_letter(model *game, node *state, char letter) {
    const char *known = letter ? strchr(MARBLE_DIRECTIONS, letter) : NULL;
    if (!known)
        return BREAKS_DOWN;
    state->direction = (uint8_t)(known - MARBLE_DIRECTIONS);
    return tilt(game, state);
}

bool marble_model_replay(const mistake_set *mistakes, const void *input, tl_span route) {
    model game;
    game.mistakes = mistakes;
    node state = read_board(&game, input);
    outcome result = GOES_ON;
    size_t played = 0;
    while (result == GOES_ON && played < route.length)
        result = tilt_by_letter(&game, &state, route.data[played++]);
    return result == WINS && played == route.length;
}

static tl_cell place_of(int cell) {
    return (tl_cell){(uint8_t)(cell / WIDTH - 1), (uint8_t)(cell % WIDTH - 1)};
}

tl_marbles marble_model_tilt(const mistake_set *mistakes, const tl_board *board, tl_marbles marbles,
                             char direction) {
    model game;
    game.mistakes = mistakes;
    read_board(&game, board);
    node state = {
        (uint8_t)cell_at(marbles.red.row, marbles.red.column),
        (uint8_t)(marbles.blue_dropped ? GONE : cell_at(marbles.blue.row, marbles.blue.column))};
    bool wins = tilt_by_letter(&game, &state, direction) == WINS;
    tl_cell blue = state.blue == GONE ? board->hole : place_of(state.blue);
    return (tl_marbles){place_of(state.red), blue, wins,
                        state.blue == GONE || (wins && tl_cell_equal(blue, board->hole))};
}
