// BFS over states of 12 bits, with a visited bitset and slides by bit scan.
//
// After a tilt only the two tilts across it matter: the same tilt again moves nothing, and its
// opposite ends where the opposite alone would have. So a queue entry is expanded along one axis.
// It is kept in the frame in which that axis is horizontal, and transposed as it is queued.
#include "base/translation.h"
#include "solver/marble/packed.h"
#include "solver/marble/parts.h"

// An entry:  | tilts: 15 | vertical: 1 | 00 red: 6 | 00 blue: 6 |
enum { CELLS = 0x3F3F, VERTICAL = 1 << 16, ONE_TILT = 1 << 17 };

// Where a marble that rolls along a row comes to rest: beside a wall, or in the hole.
typedef struct {
    uint64_t rightward;
    uint64_t leftward; // Reversed, so that both slides scan for the lowest bit.
    unsigned hole;
} frame;

static frame make_frame(uint64_t walls, unsigned hole) {
    return (frame){walls >> 1 | LAST_COLUMN | cell_bit(hole),
                   reversed_word(walls << 1 | FIRST_COLUMN | cell_bit(hole)), hole};
}

typedef struct {
    unsigned red, blue;
} pair;

static inline pair slide_right(const frame *stops, pair from) {
    return (pair){from.red + (unsigned)__builtin_ctzll(stops->rightward >> from.red),
                  from.blue + (unsigned)__builtin_ctzll(stops->rightward >> from.blue)};
}

static inline pair slide_left(const frame *stops, pair from) {
    return (pair){from.red - (unsigned)__builtin_ctzll(stops->leftward >> (63 - from.red)),
                  from.blue - (unsigned)__builtin_ctzll(stops->leftward >> (63 - from.blue))};
}

typedef struct {
    uint64_t visited[64]; // By red, then blue, in the frame of the board itself.
    uint32_t queue[TL_MARBLE_STATES + 2];
    uint16_t origin[TL_MARBLE_STATES + 2]; // Twice the parent's place, plus 1 for right or down.
} search_state;

// Queues the entry if it is alive and new, with no branch: the tail moves on or it does not.
static inline unsigned offer(search_state *state, unsigned tail, unsigned parent, unsigned cells,
                             bool alive) {
    unsigned turned = transposed_cells(cells);
    unsigned upright = parent & VERTICAL ? turned : cells;
    uint64_t *row = &state->visited[upright >> 8 & 63];
    uint64_t fresh = (uint64_t)alive << (upright & 63) & ~*row;
    *row |= fresh;
    state->queue[tail] = (((parent & ~(unsigned)CELLS) ^ VERTICAL) + ONE_TILT) | turned;
    return tail + (fresh != 0);
}

static void write_route(const search_state *state, unsigned origin, int tilts, char *route) {
    route[tilts] = '\0';
    while (tilts-- > 0) {
        bool vertical = state->queue[origin / 2] & VERTICAL;
        route[tilts] = MARBLE_DIRECTIONS[2U * vertical + origin % 2];
        origin = state->origin[origin / 2];
    }
}

// Always inlined, so that the copy with no route keeps no origins.
__attribute__((always_inline)) static inline packed_result run(packed_board board, int limit,
                                                               char *route) {
    const frame frames[2] = {
        make_frame(board.walls, board.hole),
        make_frame(transposed_word(board.walls), transposed_cells(board.hole)),
    };
    search_state state;
    memset(state.visited, 0, sizeof state.visited);
    state.visited[board.red] = cell_bit(board.blue);
    state.queue[0] = (unsigned)board.red << 8 | board.blue;
    state.queue[1] = transposed_cells(state.queue[0]) | VERTICAL;
    state.origin[0] = state.origin[1] = 0;
    unsigned tail = 2, too_deep = (unsigned)limit * ONE_TILT;
    for (unsigned head = 0; head < tail && state.queue[head] < too_deep; head++) {
        unsigned entry = state.queue[head];
        const frame *stops = &frames[entry / VERTICAL & 1];
        pair from = {entry >> 8 & 63, entry & 63};
        pair left = slide_left(stops, from), right = slide_right(stops, from);
        bool left_alive = left.blue != stops->hole, right_alive = right.blue != stops->hole;
        bool left_wins = left_alive & (left.red == stops->hole);
        if (left_wins | (right_alive & (right.red == stops->hole))) {
            int tilts = (int)(entry / ONE_TILT) + 1;
            if (route)
                write_route(&state, 2 * head + !left_wins, tilts, route);
            return (packed_result){tilts, (int)tail - 1};
        }
        // Marbles that meet going one way meet going the other, and the one behind stops short.
        unsigned meet = 0U - (left.red == left.blue);
        unsigned rightmost = from.red > from.blue ? 0x100 : 0x001;
        if (route)
            state.origin[tail] = (uint16_t)(2 * head);
        tail = offer(&state, tail, entry, (left.red << 8 | left.blue) + (rightmost & meet),
                     left_alive);
        if (route)
            state.origin[tail] = (uint16_t)(2 * head + 1);
        tail = offer(&state, tail, entry,
                     (right.red << 8 | right.blue) - ((rightmost ^ 0x101) & meet), right_alive);
    }
    return (packed_result){TL_NO_WAY, (int)tail - 1};
}

packed_result tl_marble_search_packed(packed_board board, int limit, char *route) {
    return route ? run(board, limit, route) : run(board, limit, NULL);
}

static int search(const tl_board *board, int limit, char *route) {
    return tl_marble_search_packed(pack_board(board), limit, route).tilts;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    marble_answer_by(search, call->problem, input, answer);
}

const tl_solver tl_marble_bitset = {
    .name = "bitset",
    .summary = N_("BFS over bit-packed states with bit-scan slides, in portable C"),
    .solve = solve,
};
