// The AVX2 search under the cap of ten tilts. It keeps no visited set.
//
// As in bitset.c, a state has two tilts worth trying. Without the children that have not moved or
// have lost blue, a level is about 1.5 times the one before, and the sieve thins out the later
// ones. Ten such levels cost less than finding the repeats in them. The boards of a batch go down
// level by level together, so that a level is a few loops with no branch inside. A set of boards is
// a word with a bit for each.
#include "solver/marble/simd_parts.h"

#ifdef __x86_64__

#include "solver/marble/simd_bundles.h"
#include "solver/marble/simd_routes.h"
#include "solver/marble/simd_sieve.h"

// Always inlined, so that the copy of the search that is not `routed` spends nothing on routes.
#define INLINED AVX2 __attribute__((always_inline)) static inline

typedef struct {
    byte_board cells[BATCH];
    packed_batch packed;
    winning_cells hopes;
    stop_table tables[BATCH];
    __m256i openings[BATCH], best_routes[BATCH];

    bundle_list states, routes;
    chances level_hopes;
    uint8_t boards[2][MOST_BUNDLES + SPARE_BUNDLES]; // Of each bundle, on even and on odd levels.
    vector_pair children[MOST_BUNDLES / 2], child_routes[MOST_BUNDLES / 2];
    uint32_t kept[MOST_BUNDLES / 2]; // Of the children, a byte each for left, right, up and down.
} workspace;

_Static_assert(sizeof(workspace) + CACHE_LINE <= SCRATCH_SIZE, "the workspace fits when aligned");

// Bit 2 is set in '.' and 'O', and clear in '#'.
INLINED uint64_t open_cells(__m256i cells) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(cells, 5));
}

// Returns the boards that are worth a search, and fills the tables of those.
INLINED uint32_t start_boards(workspace *work, const void *const *inputs, size_t count,
                              bool routed) {
    for (size_t i = 0; i < count; i++) {
        const tl_board *board = inputs[i];
        byte_board cells = {load_four_rows(board, 0), load_four_rows(board, 4)};
        uint8_t red = packed_cell(board->red), blue = packed_cell(board->blue);
        work->cells[i] = cells;
        work->packed.open[i] = open_cells(cells.top) | open_cells(cells.bottom) << 32;
        work->packed.red[i] = cell_bit(red);
        work->packed.hole[i] = cell_bit(packed_cell(board->hole));
        work->openings[i] = _mm256_broadcastsi128_si256(
            _mm_cvtsi32_si128((ON_THE_BOARD + blue) << 8 | (ON_THE_BOARD + red)));
        if (routed)
            work->best_routes[i] = no_routes();
    }
    uint32_t hopeful = sieve_boards(&work->packed, &work->hopes) & (uint32_t)((1ULL << count) - 1);
    for (uint32_t boards = hopeful; boards; boards &= boards - 1)
        work->tables[__builtin_ctz(boards)] = stops_of(work->cells[__builtin_ctz(boards)]);
    return hopeful;
}

INLINED __m256i if_moved(__m256i children, __m256i parents) {
    return _mm256_andnot_si256(_mm256_cmpeq_epi16(children, parents), children);
}

// Wins are told by the top bit of each state.
INLINED __m256i red_dropped_alone(__m256i states) {
    return _mm256_andnot_si256(_mm256_slli_epi16(states, 8), states);
}

INLINED vector_pair wins_among(vector_pair children) {
    return (vector_pair){red_dropped_alone(children.backward), red_dropped_alone(children.forward)};
}

INLINED uint32_t board_if_any(__m256i wins, unsigned board) {
    return (uint32_t)(((unsigned)_mm256_movemask_epi8(wins) & 0xAAAAAAAA) != 0) << board;
}

// A tilt while all the children fit in one bundle, so that a child's place gives its route.
// Returns the boards that it wins.
INLINED uint32_t tilt_openings(workspace *work, uint32_t boards, __m256i routes, bool routed) {
    uint32_t won = 0;
    for (; boards; boards &= boards - 1) {
        unsigned board = (unsigned)__builtin_ctz(boards);
        __m256i states = work->openings[board];
        vector_pair tilted = tilt_both_ways(states, look_up_stops(&work->tables[board], states));
        __m256i children = _mm256_unpacklo_epi16(tilted.backward, tilted.forward);
        work->openings[board] =
            swap_axes(if_moved(children, _mm256_unpacklo_epi16(states, states)));
        won |= board_if_any(red_dropped_alone(children), board);
        if (routed)
            offer_routes(&work->best_routes[board], routes, red_dropped_alone(children));
    }
    return won;
}

INLINED size_t list_openings(workspace *work, uint32_t boards, __m256i routes, bool routed) {
    size_t count = 0;
    for (; boards; boards &= boards - 1, count++) {
        int board = __builtin_ctz(boards);
        work->boards[OPENING_TILTS % 2][count] = (uint8_t)board;
        store_bundle(&work->states, count, work->openings[board]);
        if (routed)
            store_bundle(&work->routes, count, routes);
    }
    return count;
}

// Returns the boards that the tilt wins. Codes are looked up a bundle ahead, because the processor
// overlaps two short chains of steps better than one long one.
INLINED uint32_t tilt_bundles(workspace *work, uint8_t *boards, size_t count, int tilts_left,
                              bool routed) {
    uint32_t won = 0;
    if (count == 0)
        return won;
    list_chances(&work->hopes, tilts_left, &work->level_hopes);
    boards[count] = 0;
    __m256i next = load_bundle(&work->states, 0);
    __m256i next_codes = look_up_stops(&work->tables[boards[0]], next);
    for (size_t i = 0; i < count; i++) {
        unsigned board = boards[i];
        __m256i states = next, codes = next_codes;
        next = load_bundle(&work->states, i + 1);
        next_codes = look_up_stops(&work->tables[boards[i + 1]], next);
        vector_pair children = tilt_both_ways(states, codes), wins = wins_among(children);
        work->children[i] = children;
        __m256i alive = _mm256_packs_epi16(if_moved(children.backward, states),
                                           if_moved(children.forward, states));
        work->kept[i] = (uint32_t)_mm256_movemask_epi8(
            alive & sieve_children(&work->level_hopes, board, children));
        won |= board_if_any(wins.backward | wins.forward, board);
        if (routed) {
            vector_pair routes = extend_routes(load_bundle(&work->routes, i));
            work->child_routes[i] = routes;
            offer_both_ways(&work->best_routes[board], routes, wins);
        }
    }
    return won;
}

INLINED size_t store_children(bundle_list *list, size_t place, const vector_pair *children,
                              int axis, uint32_t kept) {
    place = store_picked(list, place, &children->backward, axis, kept >> 16 * axis & 0xFF);
    return store_picked(list, place, &children->forward, axis, kept >> (16 * axis + 8) & 0xFF);
}

INLINED size_t further_place(size_t first, size_t second) {
    return first > second ? first : second;
}

// Packs the kept children of each unsolved board into bundles, and returns how many those are.
INLINED size_t bundle_children(workspace *work, const uint8_t *boards, uint8_t *next_boards,
                               size_t count, uint32_t unsolved, bool routed) {
    size_t places[2] = {0, 0}, end = 0;
    unsigned last_board = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned board = boards[i];
        uint32_t kept = work->kept[i] & (0U - (unsolved >> board & 1));
        size_t least_place = end & (0 - (size_t)(board != last_board)); // A new bundle, or any.
        last_board = board;
        clear_two_bundles(&work->states, end);
        memset(next_boards + end / HALF, (int)board, 2);
        for (int axis = HORIZONTAL; axis <= VERTICAL; axis++) {
            size_t place = further_place(places[axis], least_place);
            places[axis] = store_children(&work->states, place, &work->children[i], axis, kept);
            if (routed)
                store_children(&work->routes, place, &work->child_routes[i], axis, kept);
        }
        end = (further_place(places[0], places[1]) + HALF - 1) / HALF * HALF;
    }
    return end / HALF;
}

// Which states would win by a tilt each way. That takes only the odd codes, which are the hole's.
INLINED vector_pair wins_ahead(const stop_table *table, __m256i states) {
    __m256i codes = look_up_stops(table, states);
    __m256i red_alone = _mm256_andnot_si256(codes, _mm256_slli_epi16(codes, 8));
    return (vector_pair){_mm256_slli_epi16(red_alone, 7) & states,
                         _mm256_slli_epi16(red_alone, 3) & states};
}

// The last two tilts, whose children need no bundles. `won` gets the boards that each wins.
INLINED void tilt_twice(workspace *work, const uint8_t *boards, size_t count, uint32_t won[2],
                        bool routed) {
    uint32_t ninth = 0, tenth = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned board = boards[i];
        const stop_table *table = &work->tables[board];
        __m256i states = load_bundle(&work->states, i);
        vector_pair children = tilt_both_ways(states, look_up_stops(table, states));
        vector_pair wins = wins_among(children);
        vector_pair after_backward = wins_ahead(table, swap_axes(children.backward));
        vector_pair after_forward = wins_ahead(table, swap_axes(children.forward));
        ninth |= board_if_any(wins.backward | wins.forward, board);
        tenth |= board_if_any(after_backward.backward | after_backward.forward |
                                  after_forward.backward | after_forward.forward,
                              board);
        if (routed) {
            __m256i *best = &work->best_routes[board];
            vector_pair routes = extend_routes(load_bundle(&work->routes, i));
            offer_both_ways(best, routes, wins);
            offer_both_ways(best, extend_routes(swap_axes(routes.backward)), after_backward);
            offer_both_ways(best, extend_routes(swap_axes(routes.forward)), after_forward);
        }
    }
    won[0] = ninth;
    won[1] = tenth;
}

// Fills `won` with the boards that each tilt wins, from the first tilt on.
INLINED void search(workspace *work, uint32_t unsolved, uint32_t won[TL_MARBLE_CAP], bool routed) {
    __m256i routes = empty_routes();
    int done = 0;
    for (; done < OPENING_TILTS; done++) {
        vector_pair longer = extend_routes(routes);
        routes = _mm256_unpacklo_epi16(longer.backward, longer.forward);
        won[done] = tilt_openings(work, unsolved, routes, routed);
        unsolved &= ~won[done];
        routes = swap_axes(routes);
    }
    size_t bundles = list_openings(work, unsolved, routes, routed);
    for (; done < TL_MARBLE_CAP - 2; done++) {
        uint8_t *boards = work->boards[done % 2], *next_boards = work->boards[1 - done % 2];
        won[done] = tilt_bundles(work, boards, bundles, TL_MARBLE_CAP - done - 1, routed);
        unsolved &= ~won[done];
        bundles = bundle_children(work, boards, next_boards, bundles, unsolved, routed);
    }
    tilt_twice(work, work->boards[done % 2], bundles, won + done, routed);
}

// A byte for each board: the first tilt that wins it, or TL_NO_WAY.
INLINED __m256i fewest_tilts(const uint32_t won[TL_MARBLE_CAP]) {
    const long long byte = 0x0101010101010101;
    const __m256i bits = _mm256_set1_epi64x((long long)0x8040201008040201);
    __m256i fewest = _mm256_set1_epi8(TL_NO_WAY);
    for (int i = 0; i < TL_MARBLE_CAP; i++) {
        __m256i spread = _mm256_shuffle_epi8(_mm256_set1_epi32((int)won[i]),
                                             _mm256_setr_epi64x(0, byte, 2 * byte, 3 * byte));
        __m256i not_won = _mm256_cmpeq_epi8(spread & bits, _mm256_setzero_si256());
        fewest = _mm256_min_epu8(fewest, not_won | _mm256_set1_epi8((char)(i + 1)));
    }
    return fewest;
}

INLINED void answer_batch(const tl_call *call, const void *const *inputs, size_t count,
                          tl_answer *answers, bool routed) {
    workspace *work = aligned_scratch(call);
    uint32_t won[TL_MARBLE_CAP];
    search(work, start_boards(work, inputs, count, routed), won, routed);
    int8_t tilts[BATCH];
    _mm256_storeu_si256((__m256i *)tilts, fewest_tilts(won));
    for (size_t i = 0; i < count; i++) {
        tl_marble_answer(call->problem, tilts[i], &answers[i]);
        if (routed)
            spell_route(work->best_routes[i], tilts[i], answers[i].route);
    }
}

AVX2 void tl_marble_search_capped(const tl_call *call, const void *const *inputs, size_t count,
                                  tl_answer *answers) {
    if (tl_marble_asks_route(call->problem))
        answer_batch(call, inputs, count, answers, true);
    else
        answer_batch(call, inputs, count, answers, false);
}

#endif
