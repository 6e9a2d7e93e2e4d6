// A lane is a run of floor along a row or a column, between walls or the hole. Where a tilt along
// the rows leaves the marbles depends only on their two lanes, and on their order if they share
// one. As in bitset.c, the next tilt is along the columns. So a node of this search is a pair of
// lanes of one axis, and some 600 nodes stand for 2,000 starts.
//
//          p q r        Tilted back, which is left, a marble in lane b rests in lane p
//    a a # b b b        if it leads, and in lane q if it trails the other marble.
//
// The nodes that lead to a pair of lanes are the pairs of a source of the one and a source of the
// other. So no edges are stored, and all nodes with red in one lane take their step together.
#include "fuzz/problems/marble/retrograde.h"

// A lane has a number within its axis, and an index, which is MOST_LANES more for a column.
enum { MOST_LANES = 32, INDEXES = 2 * MOST_LANES, THE_HOLE = INDEXES };
enum { CHUNK_BITS = 5, CHUNK_SETS = 1 << CHUNK_BITS, CHUNKS = MOST_LANES / CHUNK_BITS + 1 };

// Four sets of lanes, by number, from which a marble comes to rest in given lanes across them.
typedef uint32_t sources __attribute__((vector_size(16)));
enum { LEADS_BACK, LEADS_FORTH, TRAILS_BACK, TRAILS_FORTH };

typedef struct {
    unsigned count[2], chunks;
    uint8_t begun[2][64]; // One more than a cell's index, in the frame in which the axis is level.
    uint8_t rests[INDEXES][2];
    sources of_lane[INDEXES + CHUNK_BITS];
    sources of_chunk[2][CHUNKS][CHUNK_SETS]; // Their unions, for every set of a few lanes.
} lane_map;

typedef struct {
    uint32_t blues[INDEXES];        // By red's lane, the other lanes that blue is in.
    uint64_t red_first, blue_first; // The indexes of the lanes that both are in.
} node_set;

typedef struct {
    lane_map map;
    node_set unseen, frontier;
    uint64_t reds; // The indexes of red's lanes in the frontier.
    // By red's lane, where blue came from if that was a later lane than red's, or an earlier one.
    // What is left over from earlier levels leads only to nodes that have been seen.
    sources later[INDEXES + 1], earlier[INDEXES + 1];
} search;

static unsigned lowest(uint64_t set) {
    return (unsigned)__builtin_ctzll(set);
}

static uint64_t first_cells(uint64_t floor) {
    return floor & ~(floor << 1 & ~FIRST_COLUMN);
}

static uint64_t last_cells(uint64_t floor) {
    return floor & ~(floor >> 1 & ~LAST_COLUMN);
}

static void number_lanes(lane_map *map, unsigned axis, uint64_t floor) {
    uint64_t firsts = first_cells(floor), before = axis ? MOST_LANES : 0;
    for (size_t row = 0; row < 8; row++) {
        // The product is a running sum over the bytes.
        uint64_t begun = (scatter_low_bits(firsts >> (8 * row)) + before) * LOW_BITS;
        store_eight((char *)&map->begun[axis][8 * row], begun);
        before = begun >> 56;
    }
    map->count[axis] = (unsigned)before - axis * MOST_LANES;
}

static unsigned lane_across(const lane_map *map, unsigned axis, unsigned cell) {
    return map->begun[!axis][transposed_cells(cell)] - 1U;
}

static void link_lanes(lane_map *map, unsigned axis, uint64_t floor, uint64_t hole) {
    const uint64_t ends[2] = {first_cells(floor), last_cells(floor)};
    const uint64_t drops[2] = {hole << 1 & ~FIRST_COLUMN, hole >> 1 & ~LAST_COLUMN};
    for (unsigned forth = 0; forth < 2; forth++) {
        uint64_t rest = ends[forth];
        for (unsigned lane = 0; rest; lane++, rest &= rest - 1) {
            unsigned end = lowest(rest), has_room = ~ends[!forth] >> end & 1;
            unsigned leading = drops[forth] >> end & 1 ? THE_HOLE : lane_across(map, axis, end);
            map->rests[axis * MOST_LANES + lane][forth] = (uint8_t)leading;
            if (leading == THE_HOLE)
                continue;
            unsigned trailing = lane_across(map, axis, forth ? end - has_room : end + has_room);
            map->of_lane[leading][LEADS_BACK + forth] |= 1U << lane;
            map->of_lane[trailing][TRAILS_BACK + forth] |= has_room << lane;
        }
    }
}

static void fill_unions(sources unions[CHUNK_SETS], const sources lanes[CHUNK_BITS]) {
    unions[0] = (sources){0};
#pragma GCC unroll 32
    for (unsigned set = 1; set < CHUNK_SETS; set++)
        unions[set] = unions[set & (set - 1)] | lanes[lowest(set)];
}

static void map_lanes(lane_map *map, const canvas *draft) {
    uint64_t hole = cell_bit(draft->board.hole), floor = ~(draft->board.walls | hole);
    number_lanes(map, 0, floor);
    number_lanes(map, 1, transposed_word(floor));
    memset(map->of_lane, 0, sizeof map->of_lane);
    link_lanes(map, 0, floor, hole);
    link_lanes(map, 1, transposed_word(floor), transposed_word(hole));
    map->chunks = (map->count[map->count[1] > map->count[0]] + CHUNK_BITS - 1) / CHUNK_BITS;
    for (unsigned axis = 0; axis < 2; axis++)
        for (unsigned chunk = 0; chunk < map->chunks; chunk++)
            fill_unions(map->of_chunk[axis][chunk],
                        &map->of_lane[axis * MOST_LANES + chunk * CHUNK_BITS]);
}

// Red wins at once from a lane that ends in the hole, if blue is in any other.
static void start_search(search *state, const canvas *draft) {
    map_lanes(&state->map, draft);
    memset(state->later, 0, sizeof state->later);
    memset(state->earlier, 0, sizeof state->earlier);
    state->frontier = (node_set){0};
    state->unseen.red_first = state->unseen.blue_first = ~0ULL;
    state->reds = 0;
    for (unsigned axis = 0; axis < 2; axis++) {
        uint32_t lanes = (uint32_t)(cell_bit(state->map.count[axis]) - 1);
        for (unsigned lane = 0; lane < state->map.count[axis]; lane++) {
            unsigned red = axis * MOST_LANES + lane;
            uint32_t others = lanes & ~(1U << lane);
            bool wins = (state->map.rests[red][0] | state->map.rests[red][1]) & THE_HOLE;
            state->frontier.blues[red] = wins ? others : 0;
            state->unseen.blues[red] = wins ? 0 : others;
            state->reds |= (uint64_t)(wins && others) << red;
        }
    }
}

static sources sources_of(const lane_map *map, unsigned axis, uint32_t lanes) {
    sources found = {0};
    for (unsigned chunk = 0; chunk < map->chunks; chunk++, lanes >>= CHUNK_BITS)
        found |= map->of_chunk[axis][chunk][lanes % CHUNK_SETS];
    return found;
}

// Empties the frontier, but for the nodes of the next level that have both marbles in one lane.
// Returns the indexes of the lanes that red may be in otherwise.
static uint64_t trace_blue(search *state) {
    node_set *frontier = &state->frontier;
    uint64_t reds = 0;
    sources together[2] = {{0}};
    for (uint64_t rest = state->reds; rest; rest &= rest - 1) {
        unsigned lane = lowest(rest), axis = lane / MOST_LANES;
        sources red = state->map.of_lane[lane];
        sources blue = sources_of(&state->map, axis, frontier->blues[lane]);
        frontier->blues[lane] = 0;
        state->later[lane] = blue | (red & -(uint32_t)(frontier->red_first >> lane & 1));
        state->earlier[lane] = blue | (red & -(uint32_t)(frontier->blue_first >> lane & 1));
        // Where blue leads, red trails, and the other way round.
        together[!axis] |= blue & (sources){red[TRAILS_BACK], red[TRAILS_FORTH], red[LEADS_BACK],
                                            red[LEADS_FORTH]};
        reds |= (uint64_t)(red[LEADS_BACK] | red[LEADS_FORTH]) << (!axis * MOST_LANES);
    }
    frontier->red_first = frontier->blue_first = 0;
    for (unsigned axis = 0; axis < 2; axis++) {
        sources blue = together[axis];
        frontier->red_first |= (uint64_t)(blue[LEADS_FORTH] | blue[TRAILS_BACK])
                               << (axis * MOST_LANES);
        frontier->blue_first |= (uint64_t)(blue[LEADS_BACK] | blue[TRAILS_FORTH])
                                << (axis * MOST_LANES);
    }
    return reds;
}

static void step_back(search *state) {
    node_set *frontier = &state->frontier, *unseen = &state->unseen;
    uint64_t candidates = trace_blue(state);
    frontier->red_first &= unseen->red_first;
    frontier->blue_first &= unseen->blue_first;
    unseen->red_first ^= frontier->red_first;
    unseen->blue_first ^= frontier->blue_first;
    uint64_t reds = frontier->red_first | frontier->blue_first;
    for (; candidates; candidates &= candidates - 1) {
        unsigned red = lowest(candidates);
        unsigned back = state->map.rests[red][0], forth = state->map.rests[red][1];
        uint32_t later = state->later[back][LEADS_BACK] | state->later[forth][LEADS_FORTH];
        uint32_t earlier = state->earlier[back][LEADS_BACK] | state->earlier[forth][LEADS_FORTH];
        uint32_t before_red = (1U << red % MOST_LANES) - 1;
        uint32_t blues = ((later & ~before_red) | (earlier & before_red)) & unseen->blues[red];
        unseen->blues[red] ^= blues;
        frontier->blues[red] = blues;
        reds |= (uint64_t)(blues != 0) << red;
    }
    state->reds = reds;
}

int retrograde_bound(const canvas *draft) {
    search state;
    int levels = 0;
    for (start_search(&state, draft); state.reds; step_back(&state))
        levels++;
    return levels;
}

static unsigned lane_of(const lane_map *map, unsigned axis, unsigned cell) {
    return map->begun[axis][axis ? transposed_cells(cell) : cell] - 1U;
}

static bool holds(const search *state, const node_set *nodes, unsigned axis, unsigned red,
                  unsigned blue) {
    unsigned red_lane = lane_of(&state->map, axis, red);
    unsigned blue_lane = lane_of(&state->map, axis, blue);
    if (red_lane == blue_lane)
        return (red < blue ? nodes->red_first : nodes->blue_first) >> red_lane & 1;
    return nodes->blues[red_lane] >> blue_lane % MOST_LANES & 1;
}

// A start belongs to one node of each axis, and needs as many tilts as the nearer of the two.
static bool place_on_frontier(const search *state, packed_board *board) {
    uint64_t floor = ~(board->walls | cell_bit(board->hole));
    for (unsigned axis = 0; axis < 2; axis++) {
        for (uint64_t reds = floor; reds; reds &= reds - 1) {
            unsigned red = lowest(reds);
            if (!(state->reds >> lane_of(&state->map, axis, red) & 1))
                continue;
            for (uint64_t blues = floor & ~cell_bit(red); blues; blues &= blues - 1) {
                unsigned blue = lowest(blues);
                if (holds(state, &state->frontier, axis, red, blue) &&
                    (holds(state, &state->frontier, !axis, red, blue) ||
                     holds(state, &state->unseen, !axis, red, blue))) {
                    board->red = (uint8_t)red;
                    board->blue = (uint8_t)blue;
                    return true;
                }
            }
        }
    }
    return false;
}

// The last level but one always has a start: where the best tilt of a last node leaves the marbles.
int retrograde_place_marbles(canvas *draft) {
    int levels = retrograde_bound(draft), most = TL_NO_WAY;
    search state;
    start_search(&state, draft);
    for (int level = 1; level <= levels; level++, step_back(&state))
        if (level >= levels - 1 && place_on_frontier(&state, &draft->board))
            most = level;
    return most;
}
