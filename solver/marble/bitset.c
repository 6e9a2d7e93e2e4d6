// BFS over positions of 12 bits, with slides from tables and no branch on what a tilt does.
//
// After a tilt only the two tilts across it matter: the same tilt again moves nothing, and its
// opposite ends where the opposite alone would have. So a queue entry is expanded along one axis.
#include "base/translation.h"
#include "solver/marble/parts.h"
#include "solver/marble/slides.h"

// An entry:  | tilts: 19 | vertical: 1 | blue: 6 | red: 6 |    A position is the last two fields.
enum { RED = 1, BLUE = 64, VERTICAL = VERTICAL_SLIDE * BLUE, ONE_TILT = 2 * VERTICAL };

// Each search marks positions with a higher number than the last, so only one in 255 clears them.
typedef struct {
    uint8_t by_position[TL_MARBLE_STATES];
    uint8_t latest;
} visit_marks;

typedef struct {
    slide_ends ends;
    uint32_t queue[TL_MARBLE_STATES + 2];
    uint16_t origin[TL_MARBLE_STATES + 2]; // Twice the parent's place, plus 1 for right or down.
} search_state;

static inline uint8_t new_mark(visit_marks *marks) {
    if (marks->latest == UINT8_MAX)
        *marks = (visit_marks){0};
    return ++marks->latest;
}

// Returns whether the position is new.
static inline bool visit(visit_marks *marks, uint8_t mark, unsigned position) {
    bool is_new = marks->by_position[position] < mark;
    marks->by_position[position] = mark;
    return is_new;
}

typedef struct {
    unsigned positions[2];        // After the tilt backward, and the one forward.
    unsigned red_back, red_forth; // Where red would end if it were alone.
    bool meet;                    // Marbles that meet going one way meet going the other.
} two_tilts;

static inline two_tilts tilt_both_ways(const slide_ends *ends, unsigned entry) {
    // When they meet, the one behind stops short. By axis, whether red is further on, and way.
    static const uint16_t short_by[2 * 2][2] = {
        {BLUE, RED}, {RED, BLUE}, {8 * BLUE, 8 * RED}, {8 * RED, 8 * BLUE}};
    unsigned blue = entry % ONE_TILT / BLUE, red = entry % BLUE | (blue & VERTICAL_SLIDE);
    unsigned red_back = ends->backward[red], blue_back = ends->backward[blue];
    unsigned red_forth = ends->forward[red], blue_forth = ends->forward[blue];
    const uint16_t *gaps = short_by[blue / VERTICAL_SLIDE * 2 + (red > blue)];
    unsigned meet = 0U - (red_back == blue_back);
    return (two_tilts){{(blue_back * BLUE | red_back) + (gaps[0] & meet),
                        (blue_forth * BLUE | red_forth) - (gaps[1] & meet)},
                       red_back,
                       red_forth,
                       meet};
}

static void write_route(const search_state *state, size_t origin, int tilts, char *route) {
    route[tilts] = '\0';
    while (tilts-- > 0) {
        bool vertical = state->queue[origin / 2] & VERTICAL;
        route[tilts] = MARBLE_DIRECTIONS[2U * vertical + origin % 2];
        origin = state->origin[origin / 2];
    }
}

typedef struct {
    size_t place;
    unsigned entry;
} reading;

// A read of the queue waits for the writes before it, and so for the whole of the last expansion.
// Reading two turns early lets three expansions overlap. Where the queue has no more yet, the same
// entry is read again, and expanding it again adds nothing.
static inline reading read_on(const search_state *state, reading last, size_t tail) {
    size_t place = last.place + (last.place + 1 < tail);
    return (reading){place, state->queue[place]};
}

// Always inlined, so that the copy with no route keeps no origins.
__attribute__((always_inline)) static inline packed_result run(packed_board board, int limit,
                                                               visit_marks *marks, char *route) {
    search_state state;
    find_horizontal_ends(&state.ends, board);
    find_vertical_ends(&state.ends, board);
    uint8_t mark = new_mark(marks);
    // Positions with blue in the hole pass for visited, so they are never queued.
    memset(&marks->by_position[board.hole * BLUE], mark, BLUE);
    unsigned start = (unsigned)board.blue * BLUE | board.red, too_deep = (unsigned)limit * ONE_TILT;
    visit(marks, mark, start);
    state.queue[0] = start;
    state.queue[1] = start | VERTICAL;
    state.origin[0] = state.origin[1] = 0;
    size_t tail = 2;
    reading now = {0, start}, next = {1, start | VERTICAL};
    while (now.entry < too_deep) {
        reading later = read_on(&state, next, tail);
        two_tilts tilted = tilt_both_ways(&state.ends, now.entry);
        bool drops_back = tilted.red_back == board.hole;
        if (__builtin_expect(drops_back || tilted.red_forth == board.hole, false)) {
            if (!tilted.meet) {
                int tilts = (int)(now.entry / ONE_TILT) + 1;
                if (route)
                    write_route(&state, 2 * now.place + !drops_back, tilts, route);
                return (packed_result){tilts, (int)tail - 1};
            }
            // Both drop. Stopping one short may have taken blue out of the hole again.
            visit(marks, mark, drops_back ? tilted.positions[0] : tilted.positions[1]);
        }
        unsigned onward = (now.entry / VERTICAL * VERTICAL ^ VERTICAL) + ONE_TILT;
        for (size_t way = 0; way < 2; way++) {
            state.queue[tail] = onward + tilted.positions[way];
            if (route)
                state.origin[tail] = (uint16_t)(2 * now.place + way);
            tail += visit(marks, mark, tilted.positions[way]);
        }
        if (now.place + 1 == tail)
            break;
        now = next;
        next = later;
    }
    return (packed_result){TL_NO_WAY, (int)tail - 1};
}

packed_result tl_marble_search_packed(packed_board board, int limit, char *route) {
    // Not in a solver's scratch memory, since the generators search too and have none.
    static _Thread_local visit_marks marks;
    return route ? run(board, limit, &marks, route) : run(board, limit, &marks, NULL);
}

static int search(const tl_board *board, int limit, char *route) {
    return tl_marble_search_packed(pack_board(board), limit, route).tilts;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    marble_answer_by(search, call->problem, input, answer);
}

const tl_solver tl_marble_bitset = {
    .name = "bitset",
    .summary = N_("BFS over bit-packed states with slides from tables, in portable C"),
    .solve = solve,
};
