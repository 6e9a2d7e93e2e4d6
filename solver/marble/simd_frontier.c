// The AVX2 search for any number of tilts: breadth-first, with a visited set.
//
// One board has too few states in a level to fill a vector or to hide a mispredicted branch, so the
// boards of a batch share one frontier and go down level by level together. A level is a few loops
// with no branch inside: tilt eight states at a time, drop those that lead nowhere, and drop those
// seen before. As in bitset.c, a state is tilted only across the tilt that led to it.
#include "solver/marble/simd_parts.h"

#ifdef __x86_64__

#include "solver/marble/simd_tables.h"

// A state is two 16-bit indexes into the rest tables, red above blue, each of the form
//
//     | 0000 | vertical: 1 | board: 5 | cell: 6 |
enum { LANES = 8, STRIDE = 32, VERTICAL = BATCH * 64, BOTH_HALVES = 0x10001, WIDEST_LEVEL = 2048 };

typedef uint16_t index_half __attribute__((may_alias));

typedef struct {
    uint16_t rests[2 * VERTICAL];
    uint64_t visited[BATCH * 64]; // By board and red, then blue.
    uint32_t frontier[2 * WIDEST_LEVEL + STRIDE];
    uint32_t children[2 * WIDEST_LEVEL + STRIDE];
} workspace;

_Static_assert(sizeof(workspace) <= SCRATCH_SIZE, "the workspace fits");

// For each mask of eight lanes, the numbers of the set lanes, four bits each, lowest first.
#define PICK(mask, lane)                                                                           \
    ((((mask) >> (lane)) & 1U) * (lane) << 4 * __builtin_popcount((mask) & ((1U << (lane)) - 1)))
#define PICKS_1(m)                                                                                 \
    (PICK(m, 1) | PICK(m, 2) | PICK(m, 3) | PICK(m, 4) | PICK(m, 5) | PICK(m, 6) | PICK(m, 7))
#define PICKS_4(m) PICKS_1(m), PICKS_1((m) + 1), PICKS_1((m) + 2), PICKS_1((m) + 3)
#define PICKS_16(m) PICKS_4(m), PICKS_4((m) + 4), PICKS_4((m) + 8), PICKS_4((m) + 12)
#define PICKS_64(m) PICKS_16(m), PICKS_16((m) + 16), PICKS_16((m) + 32), PICKS_16((m) + 48)
static const uint32_t PICKS[256] = {PICKS_64(0U), PICKS_64(64U), PICKS_64(128U), PICKS_64(192U)};

AVX2 static inline __m256i swap_marbles(__m256i states) {
    return _mm256_shuffle_epi8(states, _mm256_setr_epi64x(0x0504070601000302, 0x0D0C0F0E09080B0A,
                                                          0x0504070601000302, 0x0D0C0F0E09080B0A));
}

AVX2 static inline __m256i board_numbers(__m256i states) {
    return _mm256_srli_epi32(states, 6) & _mm256_set1_epi32(BATCH - 1);
}

// Plain loads, because the gather instruction is slow on many processors.
AVX2 static inline __m128i look_up_four(const uint16_t *rests, const uint32_t *states) {
    const index_half *index = (const index_half *)states;
    __m128i found = _mm_cvtsi32_si128(rests[index[0]]);
    found = _mm_insert_epi16(found, (short)rests[index[1]], 1);
    found = _mm_insert_epi16(found, (short)rests[index[2]], 2);
    found = _mm_insert_epi16(found, (short)rests[index[3]], 3);
    found = _mm_insert_epi16(found, (short)rests[index[4]], 4);
    found = _mm_insert_epi16(found, (short)rests[index[5]], 5);
    found = _mm_insert_epi16(found, (short)rests[index[6]], 6);
    return _mm_insert_epi16(found, (short)rests[index[7]], 7);
}

// Where two marbles would rest on one cell, the one that started behind stops a cell short.
AVX2 static inline __m256i separate(__m256i states, __m256i rests) {
    __m256i vertical = _mm256_cmpgt_epi16(states, _mm256_set1_epi16(VERTICAL - 1));
    __m256i step = _mm256_blendv_epi8(_mm256_set1_epi16(0xFF01 - 0x10000),
                                      _mm256_set1_epi16(0xF808 - 0x10000), vertical);
    __m256i further = _mm256_cmpgt_epi16(states, swap_marbles(states));
    __m256i behind = further ^ _mm256_set1_epi16(0xFF00 - 0x10000);
    __m256i meet = _mm256_cmpeq_epi8(rests, swap_marbles(rests));
    return _mm256_add_epi8(rests, step & behind & meet);
}

// The states after one tilt, with the top bit set where a marble dropped or nothing moved.
AVX2 static inline __m256i child_states(__m256i states, __m256i cells) {
    __m256i moved = _mm256_andnot_si256(_mm256_set1_epi16(63), states) | cells;
    __m256i dropped = _mm256_slli_epi32(cells, 8) | _mm256_slli_epi32(cells, 24);
    __m256i dead = (dropped | _mm256_cmpeq_epi32(moved, states)) & _mm256_set1_epi32(INT32_MIN);
    return (moved ^ _mm256_set1_epi16(VERTICAL)) | dead;
}

// Tilts every state of the frontier both ways. Returns the set of boards on which red drops alone.
AVX2 static uint32_t tilt_frontier(workspace *work, size_t count) {
    // Copies of a real state pad the last vector; the visited set removes their children.
    _mm256_storeu_si256((__m256i *)(work->frontier + count),
                        _mm256_set1_epi32((int)work->frontier[0]));
    __m256i won = _mm256_setzero_si256();
    for (size_t i = 0; i < count; i += LANES) {
        const uint32_t *from = work->frontier + i;
        __m256i states = _mm256_loadu_si256((const __m256i *)from);
        __m256i rests = separate(states, _mm256_set_m128i(look_up_four(work->rests, from + 4),
                                                          look_up_four(work->rests, from)));
        __m256i red_alone = _mm256_andnot_si256(_mm256_slli_epi32(rests, 16), rests);
        __m256i wins = _mm256_srli_epi32(red_alone | _mm256_slli_epi32(red_alone, 8), 31);
        won |= _mm256_sllv_epi32(wins, board_numbers(states));
        __m256i *to = (__m256i *)(work->children + 2 * i);
        _mm256_storeu_si256(to, child_states(states, rests & _mm256_set1_epi16(0xFF)));
        _mm256_storeu_si256(to + 1, child_states(states, _mm256_srli_epi16(rests, 8)));
    }
    __m128i folded = _mm256_castsi256_si128(won) | _mm256_extracti128_si256(won, 1);
    folded |= _mm_srli_si128(folded, 8);
    return (uint32_t)_mm_cvtsi128_si32(folded | _mm_srli_si128(folded, 4));
}

AVX2 static inline size_t store_lanes(uint32_t *to, __m256i states, unsigned lanes) {
    const __m256i nibbles = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    __m256i order = _mm256_srlv_epi32(_mm256_set1_epi32((int)PICKS[lanes]), nibbles);
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32(states, order));
    return (size_t)__builtin_popcount(lanes);
}

AVX2 static inline unsigned useful_lanes(__m256i states, uint32_t finished) {
    __m256i over = _mm256_srlv_epi32(_mm256_set1_epi32((int)finished), board_numbers(states));
    __m256i useless = states | _mm256_slli_epi32(over, 31);
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(useless)) ^ 0xFF;
}

// Packs states together, without the dead ones and those of finished boards. Four vectors are
// loaded before any is stored, since a load may wait for every earlier store's address.
AVX2 static inline size_t drop_useless(uint32_t *to, uint32_t *from, size_t count,
                                       uint32_t finished) {
    memset(from + count, 0xFF, STRIDE * sizeof *from);
    size_t kept = 0;
    for (size_t i = 0; i < count; i += STRIDE) {
        __m256i states[STRIDE / LANES];
        unsigned lanes[STRIDE / LANES];
        for (size_t j = 0; j < STRIDE / LANES; j++) {
            states[j] = _mm256_loadu_si256((const __m256i *)(from + i + j * LANES));
            lanes[j] = useful_lanes(states[j], finished);
        }
        for (size_t j = 0; j < STRIDE / LANES; j++)
            kept += store_lanes(to + kept, states[j], lanes[j]);
    }
    return kept;
}

AVX2 static inline void visit(uint64_t *visited, uint32_t *place, uint32_t state) {
    uint64_t *row = &visited[state >> 16 & (VERTICAL - 1)];
    uint64_t before = *row;
    *row = before | cell_bit(state & 63);
    *place = state | (uint32_t)(before >> (state & 63)) << 31;
}

// Enters the children in the visited set, and marks as dead those that were in it.
AVX2 static void visit_children(workspace *work, size_t count) {
    uint32_t *children = work->children;
    for (size_t i = 0; i < 4; i++)
        children[count + i] = children[0]; // Padding that changes nothing.
    for (size_t i = 0; i < count; i += 4) {
        uint32_t states[4] = {children[i], children[i + 1], children[i + 2], children[i + 3]};
        for (size_t j = 0; j < 4; j++)
            visit(work->visited, &children[i + j], states[j]);
    }
}

AVX2 static size_t next_frontier(workspace *work, size_t width, uint32_t finished) {
    size_t count = 2 * ((width + LANES - 1) / LANES * LANES);
    count = drop_useless(work->children, work->children, count, finished);
    visit_children(work, count);
    return drop_useless(work->frontier, work->children, count, 0);
}

AVX2 static void start_batch(workspace *work, const void *const *inputs, size_t count) {
    memset(work->visited, 0, count * 64 * sizeof *work->visited);
    for (size_t i = 0; i < count; i++) {
        const tl_board *board = inputs[i];
        fill_rest_tables(board, work->rests + 64 * i, work->rests + VERTICAL + 64 * i);
        uint32_t base = 64 * (uint32_t)i;
        uint32_t red = base + packed_cell(board->red), blue = base + packed_cell(board->blue);
        work->visited[red] = cell_bit(blue - base);
        work->frontier[i] = red << 16 | blue;
        work->frontier[count + i] = work->frontier[i] + VERTICAL * BOTH_HALVES;
    }
}

AVX2 void tl_marble_search_frontier(const tl_call *call, const void *const *inputs, size_t count,
                                    tl_answer *answers) {
    workspace *work = call->scratch;
    int limit = tl_marble_limit(call->problem), found[BATCH];
    for (int i = 0; i < BATCH; i++)
        found[i] = TL_NO_WAY;
    start_batch(work, inputs, count);
    uint32_t finished = 0;
    size_t width = 2 * count;
    for (int tilts = 1; width > 0 && width <= WIDEST_LEVEL; tilts++) {
        uint32_t won = tilt_frontier(work, width);
        finished |= won;
        for (; won; won &= won - 1)
            found[__builtin_ctz(won)] = tilts;
        width = tilts < limit ? next_frontier(work, width, finished) : 0;
    }
    // A batch of unusually rich boards can outgrow the frontier. What is left goes one by one.
    for (size_t i = 0; width > 0 && i < count; i++)
        if (found[i] == TL_NO_WAY)
            found[i] = tl_marble_search_packed(pack_board(inputs[i]), limit, NULL).tilts;
    for (size_t i = 0; i < count; i++)
        tl_marble_answer(call->problem, found[i], &answers[i]);
}

#endif
