// Bit-parallel frontiers over tiles of 8x8 cells.
//
// In the open a frontier is a diamond, which crosses a row in only two cells but a square tile in
// up to eight. Only tiles that hold part of a frontier are touched, so a winding corridor costs no
// more than its length. Fire and runner claim cells from one set: fire that would have to pass
// through a cell which the runner reached first stays behind the runner for good.
#include "base/translation.h"
#include "solver/bytes.h"
#include "solver/fire/parts.h"
#include "solver/wave.h"

enum { MOST_ACROSS = TL_FIRE_SIDE / 8 + 2, MOST_TILES = MOST_ACROSS * MOST_ACROSS };

// A ring of tiles with nothing free lies around the map.
typedef struct {
    uint64_t free[MOST_TILES];
    uint64_t exits[MOST_TILES]; // The cells of the map's border.
    uint32_t latest[MOST_TILES];
    wave_entry entries[3][MOST_TILES];
} workspace;

// The cells are free ones.
static inline void claim(workspace *work, wave *next, int32_t tile, uint64_t cells) {
    if (cells) {
        work->free[tile] ^= cells;
        wave_add(next, &work->latest[tile], tile, cells);
    }
}

// Replaces the frontier by the next one; `spare` trades its memory for the old one's.
static inline void spread(workspace *work, int across, wave *front, wave *spare) {
    wave next = *spare;
    for (const wave_entry *entry = front->entries, *end = entry + front->count; entry < end;
         entry++) {
        uint64_t cells = entry->bits, left = cells & FIRST_COLUMN, right = cells & LAST_COLUMN;
        int32_t tile = entry->place;
        const uint64_t *free = &work->free[tile];
        uint64_t within =
            ((cells ^ left) >> 1 | (cells ^ right) << 1 | cells >> 8 | cells << 8) & free[0];
        uint64_t west = left << 7 & free[-1], east = right >> 7 & free[1];
        uint64_t north = cells << 56 & free[-across], south = cells >> 56 & free[across];
        claim(work, &next, tile, within);
        if (west | east) {
            claim(work, &next, tile - 1, west);
            claim(work, &next, tile + 1, east);
        }
        if (north | south) {
            claim(work, &next, tile - across, north);
            claim(work, &next, tile + across, south);
        }
    }
    *spare = (wave){front->entries, 0, next.first + next.count};
    *front = next;
}

// Turns eight words, one a row, into eight tiles, by swapping ever smaller blocks of bytes.
static void rows_to_tiles(uint64_t words[8]) {
    static const uint64_t masks[3] = {0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    for (int level = 0; level < 3; level++) {
        int span = 1 << level;
        for (int i = 0; i < 8; i++) {
            if (i & span)
                continue;
            uint64_t swap = (words[i] >> 8 * span ^ words[i + span]) & masks[level];
            words[i] ^= swap << 8 * span;
            words[i + span] ^= swap;
        }
    }
}

static void load_block(workspace *work, const tl_fire_case *input, const tl_fire_map *map, int top,
                       int word, int32_t first_tile, wave *fire) {
    int width = map->columns - 64 * word;
    uint64_t inside = width >= 64 ? ~0ULL : (1ULL << width) - 1, free[8] = {0}, flames[8] = {0},
             burning = 0;
    for (int i = 0; i < 8 && top + i < map->rows; i++) {
        burning |= flames[i] = tl_fire_flames(input, map, top + i)[word];
        free[i] = inside & ~tl_fire_walls(input, map, top + i)[word] & ~flames[i];
    }
    rows_to_tiles(free);
    if (burning)
        rows_to_tiles(flames);
    for (int i = 0; i < 8 && 8 * i < width; i++) {
        work->free[first_tile + i] = free[i];
        if (flames[i])
            fire->entries[fire->count++] = (wave_entry){flames[i], first_tile + i};
    }
}

static void mark_exits(workspace *work, const tl_fire_map *map, int across, int down) {
    for (int tile = 1; tile < across - 1; tile++) {
        work->exits[across + tile] |= 0xFF;
        work->exits[(down - 2) * across + tile] |= 0xFFULL << 8 * ((map->rows - 1) % 8);
    }
    for (int tile = 1; tile < down - 1; tile++) {
        work->exits[tile * across + 1] |= FIRST_COLUMN;
        work->exits[tile * across + across - 2] |= FIRST_COLUMN << (map->columns - 1) % 8;
    }
}

static int search(const tl_call *call, const tl_fire_case *input, const tl_fire_map *map) {
    workspace *work = call->scratch;
    int across = (map->columns + 7) / 8 + 2, down = (map->rows + 7) / 8 + 2;
    memset(work->free, 0, (size_t)across * (size_t)down * sizeof *work->free);
    memset(work->exits, 0, (size_t)across * (size_t)down * sizeof *work->exits);
    memset(work->latest, 0, (size_t)across * (size_t)down * sizeof *work->latest);
    mark_exits(work, map, across, down);
    wave fire = {work->entries[0], 0, 1}, runner = {work->entries[1], 0, 1},
         spare = {work->entries[2], 0, 2};
    for (int top = 0; top < map->rows; top += 8)
        for (int word = 0; word < map->stride; word++)
            load_block(work, input, map, top, word, (top / 8 + 1) * across + 8 * word + 1, &fire);
    claim(work, &runner, (map->start_row / 8 + 1) * across + map->start_column / 8 + 1,
          1ULL << (map->start_row % 8 * 8 + map->start_column % 8));
    int nearest_border = fire_steps_to_border(map);
    for (int second = 1; runner.count; second++) {
        for (uint32_t i = 0; second > nearest_border && i < runner.count; i++)
            if (runner.entries[i].bits & work->exits[runner.entries[i].place])
                return second;
        spread(work, across, &fire, &spare);
        spread(work, across, &runner, &spare);
    }
    return TL_NO_WAY;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    fire_answer_by(search, call, input, answer);
}

const tl_solver tl_fire_tiles = {
    .name = "tiles",
    .summary = N_("bit-parallel frontiers over the active tiles of 8x8 cells"),
    .solve = solve,
    .scratch_size = sizeof(workspace),
};
