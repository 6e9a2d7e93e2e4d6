// Bit-parallel frontiers in AVX2, over tiles of 16x16 cells. As in tiles.c, fire and runner claim
// cells from one set. Small maps and lone runners in corridors have quicker ways of their own.
#include "base/numbers.h"
#include "base/translation.h"
#include "solver/fire/simd_corridor.h"
#include "solver/fire/simd_frontier.h"
#include "solver/fire/simd_sweep.h"

#ifdef __x86_64__

// The free cells of the map's border in one tile.
typedef struct {
    __m256i cells;
    int place;
} exit_tile;

// It starts as `{0}`.
typedef struct {
    cell_set free, fronts[3];
    frontier fire, runner;
    tile_set near;
    exit_tile exits[4 * MOST_ACROSS];
} workspace;

// Turns `height` words, one a row and `stride` apart, into four tiles, by interleaving three times.
AVX2 static inline void rows_to_tiles(const uint64_t *words, ptrdiff_t stride, int height,
                                      __m256i tiles[4]) {
    long long rows[SIDE];
    for (int i = 0; i < SIDE; i++)
        rows[i] = i < height ? (long long)words[i * stride] : 0;
    for (int i = 0; i < 4; i++)
        tiles[i] = _mm256_unpacklo_epi16(_mm256_setr_epi64x(rows[i], 0, rows[i + 8], 0),
                                         _mm256_setr_epi64x(rows[i + 4], 0, rows[i + 12], 0));
    for (int turn = 0; turn < 2; turn++) {
        __m256i before[4] = {tiles[0], tiles[1], tiles[2], tiles[3]};
        for (int i = 0; i < 2; i++) {
            tiles[2 * i] = _mm256_unpacklo_epi16(before[i], before[i + 2]);
            tiles[2 * i + 1] = _mm256_unpackhi_epi16(before[i], before[i + 2]);
        }
    }
}

// Loads a row of tiles. Always inlined, so that the copy for the full height has no conditions.
AVX2 __attribute__((always_inline)) static inline void load_tiles(workspace *work,
                                                                  const tl_fire_case *input,
                                                                  const tl_fire_map *map, int top,
                                                                  int height) {
    const uint64_t *walls = tl_fire_walls(input, map, top),
                   *flames = tl_fire_flames(input, map, top);
    int place = place_of((point){top, 0}), burning = work->fire.count, stride = map->stride;
    __m256i inside = first_rows(height);
    for (int word = 0, width = map->columns; width >= 0; word++) {
        __m256i wall_tiles[4], fire_tiles[4];
        int last = lesser(word, stride - 1); // Past the last word nothing is inside.
        rows_to_tiles(walls + last, stride, height, wall_tiles);
        rows_to_tiles(flames + last, stride, height, fire_tiles);
        for (int i = 0; i < 4 && width >= 0; i++, width -= SIDE, place += STRIP) {
            if (width < SIDE)
                inside &= _mm256_set1_epi16((short)((1 << width) - 1));
            __m256i fire = fire_tiles[i] & inside;
            set_tile(&work->free, place, _mm256_andnot_si256(wall_tiles[i] | fire, inside));
            set_tile(&work->fronts[0], place, fire);
            set_tile(&work->fronts[1], place, _mm256_setzero_si256());
            set_tile(&work->fronts[2], place, _mm256_setzero_si256());
            work->fire.tiles[burning] = place;
            burning += !is_empty(fire);
        }
    }
    work->fire.count = burning;
}

// Makes one cell the whole of the runner's frontier.
AVX2 static inline void place_runner(workspace *work, point cell) {
    int place = tile_of(cell);
    set_tile(&work->free, place, _mm256_andnot_si256(only(cell), tile_at(&work->free, place)));
    set_tile(work->runner.cells, place, only(cell));
    work->runner.tiles[0] = place;
    work->runner.count = 1;
}

AVX2 static void load_map(workspace *work, const tl_fire_case *input, const tl_fire_map *map) {
    work->fire.cells = &work->fronts[0];
    work->runner.cells = &work->fronts[1];
    work->fire.count = 0;
    int top = 0;
    for (; top + SIDE <= map->rows; top += SIDE)
        load_tiles(work, input, map, top, SIDE);
    load_tiles(work, input, map, top, map->rows - top);
    place_runner(work, (point){map->start_row, map->start_column});
}

// Whether the frontier is one cell, and which.
AVX2 static inline bool is_one_cell(const frontier *front, point *cell) {
    int found = 0;
    for (int i = 0; i < front->count && found < 2; i++) {
        uint32_t halves = half_rows_of(tile_at(front->cells, front->tiles[i]));
        if (!halves)
            continue;
        int row = __builtin_ctz(halves) / 2;
        unsigned bits = front->cells->rows[front->tiles[i] + row];
        point corner = tile_corner(front->tiles[i]);
        *cell = (point){corner.row + row, corner.column + __builtin_ctz(bits)};
        found += __builtin_popcount(halves) * __builtin_popcount(bits);
    }
    return found == 1;
}

// Lists the ways out in the runner's tiles, and returns their number.
AVX2 static inline int list_exits(workspace *work, const tl_fire_map *map) {
    int count = 0;
    for (int i = 0; i < work->runner.count; i++) {
        int place = work->runner.tiles[i];
        point corner = tile_corner(place);
        int last_row = map->rows - 1 - corner.row, last_column = map->columns - 1 - corner.column;
        if (corner.row > 0 && corner.column > 0 && last_row >= SIDE && last_column >= SIDE)
            continue;
        __m256i cells = tile_at(&work->free, place) &
                        (whole_row(-corner.row) | whole_row(last_row) |
                         whole_column(-corner.column) | whole_column(last_column));
        work->exits[count] = (exit_tile){cells, place};
        count += !is_empty(cells);
    }
    return count;
}

AVX2 static inline bool is_at_an_exit(const workspace *work, int exit_count) {
    for (const exit_tile *exit = work->exits; exit < work->exits + exit_count; exit++)
        if (!_mm256_testz_si256(tile_at(work->runner.cells, exit->place), exit->cells))
            return true;
    return false;
}

AVX2 static int search_by_tiles(workspace *work, const tl_fire_case *input,
                                const tl_fire_map *map) {
    int nearest_border = fire_steps_to_border(map);
    load_map(work, input, map);
    cell_set *spare = &work->fronts[2];
    for (int steps = 0;;) {
        list_tiles(&work->fire, &work->free, map, &work->near);
        point runner;
        if (work->fire.count == 0 && is_one_cell(&work->runner, &runner)) {
            steps += follow_corridor(&work->free, map, &runner);
            if (grid_border_has(map->rows, map->columns, runner.row, runner.column))
                return steps + 1;
            place_runner(work, runner);
        }
        list_tiles(&work->runner, &work->free, map, &work->near);
        if (work->runner.count == 0)
            return TL_NO_WAY;
        int exit_count = steps + PERIOD >= nearest_border ? list_exits(work, map) : 0;
        for (int end = steps + PERIOD; steps < end;) {
            spread(&work->fire, &work->free, &spare);
            spread(&work->runner, &work->free, &spare);
            steps++;
            if (is_at_an_exit(work, exit_count))
                return steps + 1;
        }
    }
}

AVX2 static int search(const tl_call *call, const tl_fire_case *input, const tl_fire_map *map) {
    // The searches look for the border only after a step.
    if (fire_steps_to_border(map) == 0)
        return 1;
    return suits_sweeps(map) ? search_by_sweeps(input, map)
                             : search_by_tiles(aligned_scratch(call), input, map);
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
