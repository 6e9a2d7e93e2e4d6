// The search of tiles.c in AVX2, with tiles of 16x16 cells: a vector holds a row in each 16 bits.
//
// A diamond crosses such a tile in about eight cells and not four, and there are a quarter as many
// tiles to enter and leave, which is where branches are mispredicted.
#include "base/numbers.h"
#include "base/translation.h"
#include "solver/avx2.h"
#include "solver/fire/parts.h"

#include <string.h>

#ifdef __x86_64__

enum {
    SIDE = 16,
    MOST_ACROSS = (TL_FIRE_SIDE + SIDE - 1) / SIDE + 2,
    MOST_TILES = MOST_ACROSS * MOST_ACROSS
};

// The sides of the map that run through a tile.
enum { TOP = 1, BOTTOM = 2, LEFT = 4, RIGHT = 8, SETS_OF_SIDES = 16 };

// A ring of tiles with nothing free lies around the map.
typedef struct {
    __m256i free[MOST_TILES];
    __m256i cells[3][MOST_TILES];
    __m256i exits[SETS_OF_SIDES]; // The cells of the map's border, by a tile's sides.
    int32_t tiles[3][MOST_TILES];
    uint32_t latest[MOST_TILES];
    uint8_t sides[MOST_TILES];
} workspace;

// As in solver/wave.h, with the cells and the tiles of the entries apart.
typedef struct {
    __m256i *cells;
    int32_t *tiles;
    uint32_t count, first;
} wide_wave;

// Adds those of the cells that are free to the wave.
AVX2 static inline void claim(workspace *work, wide_wave *next, ptrdiff_t tile, __m256i cells) {
    __m256i free = work->free[tile];
    if (_mm256_testz_si256(cells, free))
        return;
    work->free[tile] = _mm256_andnot_si256(cells, free);
    if (work->latest[tile] >= next->first) {
        next->cells[work->latest[tile] - next->first] |= cells & free;
    } else {
        work->latest[tile] = next->first + next->count;
        next->cells[next->count] = cells & free;
        next->tiles[next->count++] = (int32_t)tile;
    }
}

static inline uint16_t row_of(const __m256i *cells, size_t row) {
    uint16_t bits = 0;
    memcpy(&bits, (const char *)cells + row * sizeof bits, sizeof bits);
    return bits;
}

// Replaces the frontier by the next one; `spare` trades its memory for the old one's.
AVX2 static inline void spread(workspace *work, int across, wide_wave *front, wide_wave *spare) {
    wide_wave now = *front, next = *spare;
    for (uint32_t i = 0; i < now.count; i++) {
        __m256i cells = now.cells[i];
        ptrdiff_t tile = now.tiles[i];
        // Bytes shift only within a half, so the tile is also needed eight rows up and down.
        __m256i lowered = _mm256_permute2x128_si256(cells, cells, 0x08);
        __m256i raised = _mm256_permute2x128_si256(cells, cells, 0x81);
        claim(work, &next, tile,
              _mm256_slli_epi16(cells, 1) | _mm256_srli_epi16(cells, 1) |
                  _mm256_alignr_epi8(cells, lowered, 14) | _mm256_alignr_epi8(raised, cells, 2));
        claim(work, &next, tile - 1, _mm256_slli_epi16(cells, SIDE - 1));
        claim(work, &next, tile + 1, _mm256_srli_epi16(cells, SIDE - 1));
        // Only one row can cross up or down, and testing it alone spares the vector units.
        if (row_of(&now.cells[i], 0) & row_of(&work->free[tile - across], SIDE - 1))
            claim(work, &next, tile - across, _mm256_bslli_epi128(lowered, 14));
        if (row_of(&now.cells[i], SIDE - 1) & row_of(&work->free[tile + across], 0))
            claim(work, &next, tile + across, _mm256_bsrli_epi128(raised, 14));
    }
    *spare = (wide_wave){now.cells, now.tiles, 0, next.first + next.count};
    *front = next;
}

// Turns sixteen words, one a row, into four tiles, by interleaving them three times.
AVX2 static inline void rows_to_tiles(const uint64_t rows[SIDE], __m256i tiles[4]) {
    for (int i = 0; i < 4; i++)
        tiles[i] = _mm256_unpacklo_epi16(
            _mm256_setr_epi64x((long long)rows[i], 0, (long long)rows[i + 8], 0),
            _mm256_setr_epi64x((long long)rows[i + 4], 0, (long long)rows[i + 12], 0));
    for (int turn = 0; turn < 2; turn++) {
        __m256i before[4] = {tiles[0], tiles[1], tiles[2], tiles[3]};
        for (int i = 0; i < 2; i++) {
            tiles[2 * i] = _mm256_unpacklo_epi16(before[i], before[i + 2]);
            tiles[2 * i + 1] = _mm256_unpackhi_epi16(before[i], before[i + 2]);
        }
    }
}

AVX2 static void load_block(workspace *work, const tl_fire_case *input, const tl_fire_map *map,
                            int top, int word, int32_t first_tile, wide_wave *fire) {
    int width = map->columns - 64 * word, height = lesser(SIDE, map->rows - top);
    const uint64_t *walls = tl_fire_walls(input, map, top) + word,
                   *fires = tl_fire_flames(input, map, top) + word;
    uint64_t inside = width >= 64 ? ~0ULL : (1ULL << width) - 1, open[SIDE], flames[SIDE];
    for (int i = 0; i < SIDE; i++) {
        open[i] = i < height ? inside & ~walls[i * map->stride] : 0;
        flames[i] = i < height ? fires[i * map->stride] : 0;
    }
    __m256i open_tiles[4], burning[4];
    rows_to_tiles(open, open_tiles);
    rows_to_tiles(flames, burning);
    for (int i = 0; i < 4 && SIDE * i < width; i++) {
        work->free[first_tile + i] = open_tiles[i];
        claim(work, fire, first_tile + i, burning[i]);
    }
}

AVX2 static __m256i cells_in_row(int row, int columns) {
    const __m256i rows = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return _mm256_cmpeq_epi16(rows, _mm256_set1_epi16((short)row)) &
           _mm256_set1_epi16((short)columns);
}

AVX2 static void mark_exits(workspace *work, const tl_fire_map *map, int across, int down) {
    const __m256i borders[] = {cells_in_row(0, -1), cells_in_row((map->rows - 1) % SIDE, -1),
                               _mm256_set1_epi16(1),
                               _mm256_set1_epi16((short)(1 << (map->columns - 1) % SIDE))};
    work->exits[0] = _mm256_setzero_si256();
    for (unsigned sides = 1; sides < SETS_OF_SIDES; sides++)
        work->exits[sides] = work->exits[sides & (sides - 1)] | borders[__builtin_ctz(sides)];
    for (int tile = 1; tile < across - 1; tile++) {
        work->sides[across + tile] |= TOP;
        work->sides[(down - 2) * across + tile] |= BOTTOM;
    }
    for (int tile = 1; tile < down - 1; tile++) {
        work->sides[tile * across + 1] |= LEFT;
        work->sides[tile * across + across - 2] |= RIGHT;
    }
}

AVX2 static inline bool is_at_an_exit(const workspace *work, const wide_wave *runner) {
    for (uint32_t i = 0; i < runner->count; i++)
        if (!_mm256_testz_si256(runner->cells[i], work->exits[work->sides[runner->tiles[i]]]))
            return true;
    return false;
}

AVX2 static int search(const tl_call *call, const tl_fire_case *input, const tl_fire_map *map) {
    workspace *work = aligned_scratch(call);
    int across = (map->columns + SIDE - 1) / SIDE + 2, down = (map->rows + SIDE - 1) / SIDE + 2;
    memset(work->free, 0, (size_t)across * (size_t)down * sizeof *work->free);
    memset(work->latest, 0, (size_t)across * (size_t)down * sizeof *work->latest);
    memset(work->sides, 0, (size_t)across * (size_t)down * sizeof *work->sides);
    mark_exits(work, map, across, down);
    wide_wave lit = {work->cells[0], work->tiles[0], 0, 1};
    for (int top = 0; top < map->rows; top += SIDE)
        for (int word = 0; word < map->stride; word++)
            load_block(work, input, map, top, word, (top / SIDE + 1) * across + 4 * word + 1, &lit);
    // Only the copy goes into the loop, so that it can stay in registers.
    wide_wave fire = lit, runner = {work->cells[1], work->tiles[1], 0, fire.first + fire.count},
              spare = {work->cells[2], work->tiles[2], 0, runner.first + 1};
    claim(work, &runner, (map->start_row / SIDE + 1) * across + map->start_column / SIDE + 1,
          cells_in_row(map->start_row % SIDE, 1 << map->start_column % SIDE));
    int nearest_border = fire_steps_to_border(map);
    for (int second = 1; runner.count; second++) {
        if (second > nearest_border && is_at_an_exit(work, &runner))
            return second;
        spread(work, across, &fire, &spare);
        spread(work, across, &runner, &spare);
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    fire_answer_by(search, call, input, answer);
}

#endif

static const char *unfit(const tl_problem *problem) {
    (void)problem;
    return avx2_objection();
}

const tl_solver tl_fire_simd = {
    .name = "simd",
    .summary = N_("AVX2: bit-parallel frontiers over the active tiles of 16x16 cells"),
    .unfit = unfit,
#ifdef __x86_64__
    .solve = solve,
    .scratch_size = sizeof(workspace) + CACHE_LINE,
#endif
};
