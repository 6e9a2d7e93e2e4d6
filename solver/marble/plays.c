#include "solver/marble/plays.h"

#include "base/memory.h"
#include "solver/grid.h"
#include "solver/marble/packed.h"
#include "solver/marble/parts.h"

static tl_cell beyond(tl_cell cell, int direction) {
    return (tl_cell){(uint8_t)(cell.row + STEP_ROW[direction]),
                     (uint8_t)(cell.column + STEP_COLUMN[direction])};
}

static int events_of(const tl_board *board, tl_marbles before, tl_marbles after, int direction) {
    int events = 1 << direction;
    bool red_moved = !tl_cell_equal(before.red, after.red);
    bool blue_moved = !tl_cell_equal(before.blue, after.blue);
    if (red_moved != blue_moved)
        events |= red_moved ? TILT_MOVES_ONLY_RED : TILT_MOVES_ONLY_BLUE;
    if (after.blue_dropped)
        return events | (after.red_dropped ? TILT_DROPS_BOTH : TILT_DROPS_BLUE_ALONE);
    tl_cell past_red = beyond(after.red, direction);
    if (after.red_dropped)
        return events | TILT_WINS |
               (board->cells[past_red.row][past_red.column] != '#' ? TILT_CUT_SHORT : 0);
    bool touch = tl_cell_equal(past_red, after.blue) ||
                 tl_cell_equal(beyond(after.blue, direction), after.red);
    return events | (touch && (red_moved || blue_moved) ? TILT_COLLIDES : 0);
}

static int key_of(tl_marbles marbles) {
    return 64 * packed_cell(marbles.red) + packed_cell(marbles.blue);
}

marble_plays *tl_marble_plays(const tl_board *board) {
    marble_plays *plays = tl_reallocate(NULL, 1, sizeof *plays);
    int16_t numbers[TL_MARBLE_STATES] = {0}; // From 1.
    plays->positions[0].marbles = (tl_marbles){.red = board->red, .blue = board->blue};
    plays->count = numbers[key_of(plays->positions[0].marbles)] = 1;
    for (marble_position *now = plays->positions; now < plays->positions + plays->count; now++) {
        for (int direction = 0; direction < 4; direction++) {
            tl_marbles after = tl_marble_tilt(board, now->marbles, MARBLE_DIRECTIONS[direction]);
            now->events[direction] = events_of(board, now->marbles, after, direction);
            now->next[direction] = 0;
            if (after.red_dropped || after.blue_dropped)
                continue;
            int16_t *number = &numbers[key_of(after)];
            if (!*number) {
                plays->positions[plays->count++].marbles = after;
                *number = (int16_t)plays->count;
            }
            now->next[direction] = *number - 1;
        }
    }
    return plays;
}

typedef struct {
    int16_t position, parent, tilts, direction;
} visit;

static void write_route(const visit *queue, visit last, char *route) {
    route[last.tilts] = '\0';
    for (visit step = last; step.tilts > 0; step = queue[step.parent])
        route[step.tilts - 1] = MARBLE_DIRECTIONS[step.direction];
}

int tl_marble_fewest(const marble_plays *plays, int wanted, int avoided,
                     char route[TL_MARBLE_NO_CAP + 1]) {
    bool seen[TL_MARBLE_STATES] = {true};
    visit queue[TL_MARBLE_STATES];
    queue[0] = (visit){0};
    for (int16_t head = 0, tail = 1; head < tail; head++) {
        const marble_position *now = &plays->positions[queue[head].position];
        for (int16_t direction = 0; direction < 4; direction++) {
            visit next = {(int16_t)now->next[direction], head, (int16_t)(queue[head].tilts + 1),
                          direction};
            if (now->events[direction] & avoided)
                continue;
            if (now->events[direction] & wanted) {
                if (route)
                    write_route(queue, next, route);
                return next.tilts;
            }
            if (!seen[next.position])
                queue[tail++] = next;
            seen[next.position] = true;
        }
    }
    return TL_NO_WAY;
}
