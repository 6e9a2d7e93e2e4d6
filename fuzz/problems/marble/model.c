#include "fuzz/problems/marble/model.h"

#include <string.h>

// Cells are numbered on a grid with a margin of wall, which keeps even a misread board in bounds.
enum { WIDTH = TL_BOARD_SIDE + 2, CELLS = WIDTH * WIDTH, GONE = 0, NO_ANSWER = -2, DOWN = 3 };
enum {
    SHORT_QUEUE_LENGTH = 200,
    HIDDEN_CAP_TILTS = 20,
    ROOM = TL_BOARD_SIDE * TL_BOARD_SIDE * CELLS
};

static const int STEPS[4] = {-1, 1, -WIDTH, WIDTH};

typedef struct {
    uint8_t red, blue, direction;
    uint16_t tilts, parent;
} node;

typedef struct {
    marble_mistake mistake;
    char cells[CELLS];
    bool visited[CELLS * CELLS];
    node nodes[ROOM];
    int count;
    char last_written[TL_ROUTE_CAPACITY]; // One route buffer for all branches.
} model;

typedef enum { GOES_ON, WINS, LOSES, BREAKS_DOWN } outcome;

static int cell_at(int row, int column) {
    return (row + 1) * WIDTH + column + 1;
}

static char character_read(const model *game, const tl_board *board, int row, int column) {
    if (game->mistake == NEWLINES_AS_CELLS) {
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
    memset(game->cells, '#', sizeof game->cells);
    bool square = game->mistake == SQUARE_BOARD && board->rows < board->columns;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < (square ? board->rows : board->columns); column++) {
            char found = character_read(game, board, row, column);
            int cell = cell_at(row, column);
            if (found == 'R' || found == 'B') {
                *(found == 'R' ? &start.red : &start.blue) = (uint8_t)cell;
                found = game->mistake == STARTS_ARE_WALLS ? '#' : '.';
            }
            game->cells[cell] =
                (char)(found == 'O' && game->mistake == ZERO_FOR_HOLE ? '.' : found);
        }
    }
    return start;
}

static int roll(const model *game, int cell, int step, int obstacle) {
    while (cell != GONE && game->cells[cell + step] != '#' && cell + step != obstacle) {
        cell += step;
        if (game->cells[cell] == 'O' && game->mistake != ROLLS_OVER_HOLE)
            break;
    }
    return cell;
}

static bool red_yields(marble_mistake mistake, bool red_leads, int direction) {
    if (mistake == WRONG_ONE_YIELDS || (mistake == DOWN_COPIED_FROM_UP && direction == DOWN))
        return red_leads;
    return mistake == RED_ALWAYS_YIELDS || !red_leads;
}

static outcome judge_drops(model *game, node *next, bool red_leads) {
    bool red_drops = game->cells[next->red] == 'O', blue_drops = game->cells[next->blue] == 'O';
    if (!blue_drops)
        return red_drops ? WINS : GOES_ON;
    switch (game->mistake) {
    case BOTH_DROP_WINS:
        return red_drops ? WINS : LOSES;
    case TILT_ENDS_WITH_RED:
        return red_drops && red_leads ? WINS : LOSES;
    case BLUE_DROP_IGNORED:
        next->blue = GONE;
        return red_drops ? LOSES : GOES_ON;
    case HOLE_ERASED:
        game->cells[next->blue] = '.';
        return LOSES;
    case MINUS_ONE_INDEX:
        return BREAKS_DOWN;
    default:
        return LOSES;
    }
}

static outcome tilt(model *game, node *next, int direction) {
    int step = STEPS[direction];
    bool red_leads = (next->red > next->blue) == (step > 0);
    bool in_turn = game->mistake == RED_ROLLS_FIRST;
    int red = roll(game, next->red, step, in_turn ? next->blue : GONE);
    bool red_in_hole = game->cells[red] == 'O';
    bool red_blocks = red_in_hole ? game->mistake == RED_PLUGS_HOLE && red_leads : in_turn;
    int blue = roll(game, next->blue, step, red_blocks ? red : GONE);
    if (red == blue && !red_in_hole && game->mistake != NO_COLLISION) {
        if (game->mistake == ENDLESS_SLIDE)
            return BREAKS_DOWN;
        *(red_yields(game->mistake, red_leads, direction) ? &red : &blue) -= step;
    }
    bool idle = (game->mistake == RED_MUST_MOVE && red == next->red) ||
                (game->mistake == BOTH_MUST_MOVE && (red == next->red || blue == next->blue));
    next->red = (uint8_t)red;
    next->blue = (uint8_t)blue;
    outcome result = judge_drops(game, next, red_leads);
    return result == GOES_ON && idle ? LOSES : result;
}

static bool first_visit(model *game, node state) {
    int keys[2] = {state.red * CELLS + state.blue, state.red * CELLS + state.blue};
    if (game->mistake == VISITED_RED_ONLY || game->mistake == VISITED_PER_MARBLE)
        keys[0] = keys[1] = state.red;
    if (game->mistake == VISITED_PER_MARBLE)
        keys[1] = CELLS + state.blue;
    if (game->mistake == VISITED_KEY_CLASH)
        keys[0] = keys[1] = state.red * WIDTH + state.blue;
    bool first = !game->visited[keys[0]] || !game->visited[keys[1]];
    game->visited[keys[0]] = game->visited[keys[1]] = true;
    return first;
}

static int limit_of(marble_mistake mistake, int right) {
    static const int wrong[] = {[ELEVENTH_TILT] = TL_MARBLE_CAP + 1,
                                [NINE_TILTS] = TL_MARBLE_CAP - 1,
                                [NO_CAP] = TL_MARBLE_NO_CAP,
                                [CAP_LEFT_IN] = TL_MARBLE_CAP,
                                [HIDDEN_CAP] = HIDDEN_CAP_TILTS};
    return mistake <= HIDDEN_CAP ? wrong[mistake] : right;
}

// Tries the four tilts from one node. If one wins, it is left at `nodes[count]`.
static outcome expand(model *game, int place) {
    for (int direction = 0; direction < 4; direction++) {
        node next = game->nodes[place];
        next = (node){next.red, next.blue, (uint8_t)direction, (uint16_t)(next.tilts + 1),
                      (uint16_t)place};
        outcome result = tilt(game, &next, direction);
        game->nodes[game->count] = next;
        if (result == LOSES && game->mistake == BLUE_ENDS_SEARCH)
            return LOSES;
        if (result == LOSES || (result == GOES_ON && !first_visit(game, next)))
            continue;
        if (next.tilts < TL_ROUTE_CAPACITY)
            game->last_written[next.tilts - 1] = "LRUD"[direction];
        if (result != GOES_ON)
            return result;
        if (++game->count >= SHORT_QUEUE_LENGTH && game->mistake == SHORT_QUEUE)
            return BREAKS_DOWN;
    }
    return GOES_ON;
}

static int search(model *game, node start, int limit) {
    uint16_t waiting[ROOM];
    int head = 0, tail = 1;
    waiting[0] = 0;
    game->nodes[0] = start;
    game->count = 1;
    first_visit(game, start);
    while (head < tail && start.red != GONE && start.blue != GONE) {
        int place = game->mistake == DEPTH_FIRST ? waiting[--tail] : waiting[head++];
        int known = game->count;
        outcome result = game->nodes[place].tilts < limit ? expand(game, place) : GOES_ON;
        if (result == WINS)
            return game->nodes[game->count].tilts;
        if (result != GOES_ON)
            return result == LOSES ? TL_NO_WAY : NO_ANSWER;
        while (known < game->count)
            waiting[tail++] = (uint16_t)known++;
    }
    return TL_NO_WAY;
}

static void write_route(const model *game, int tilts, char *route) {
    const char *letters = game->mistake == ROUTE_LETTERS_SWAPPED ? "LRDU" : "LRUD";
    for (node step = game->nodes[game->count]; step.tilts > 0; step = game->nodes[step.parent])
        route[game->mistake == ROUTE_REVERSED ? tilts - step.tilts : step.tilts - 1] =
            letters[step.direction];
    if (game->mistake == ROUTE_OVERWRITTEN)
        memcpy(route, game->last_written, (size_t)tilts);
    route[tilts - (game->mistake == ROUTE_LACKS_LAST)] = '\0';
}

void marble_model_solve(const tl_call *call, const void *input, tl_answer *answer) {
    model game;
    game.mistake = (marble_mistake)call->solver->variant;
    memset(game.visited, 0, sizeof game.visited);
    node start = read_board(&game, input);
    int tilts = search(&game, start, limit_of(game.mistake, tl_marble_limit(call->problem)));
    tl_marble_answer(call->problem, tilts, answer);
    if (tilts == NO_ANSWER)
        answer->count = 0;
    else if (tilts == TL_NO_WAY &&
             (game.mistake == FAILURE_AS_ZERO || game.mistake == FAILURE_AS_MINUS_ONE))
        answer->values[0] = game.mistake == FAILURE_AS_ZERO ? 0 : -1;
    else if (tilts > 0 && game.mistake == PRINTS_TILTS)
        answer->values[0] = tilts;
    else if (tilts > 0 && tilts < TL_ROUTE_CAPACITY && tl_marble_asks_route(call->problem))
        write_route(&game, tilts, answer->route);
}
