// A frontier that spreads with no branch but that of a loop over its tiles.
//
// Which tiles a frontier enters and leaves is beyond a branch predictor. So once in PERIOD steps it
// lists all the tiles that it could reach in that time, and each step then does the same to each.
#ifndef SOLVER_FIRE_SIMD_FRONTIER_H
#define SOLVER_FIRE_SIMD_FRONTIER_H

#include "solver/fire/simd_tiles.h"

#ifdef __x86_64__

enum { PERIOD = SIDE / 2 };

// Outside the listed tiles, `cells` holds the remains of earlier frontiers, of fire or runner. They
// need no erasing: having spread once, they have no free neighbour.
typedef struct {
    cell_set *cells;
    int count;
    int32_t tiles[MOST_TILES + 1];
} frontier;

// One step. The new cells go to the spare set, and the old set becomes the spare.
AVX2 static inline void spread(frontier *front, cell_set *free, cell_set **spare) {
    cell_set *now = front->cells, *next = *spare;
    for (int i = 0, count = front->count; i < count; i++) {
        ptrdiff_t place = front->tiles[i];
        __m256i open = tile_at(free, place);
        __m256i reached = (beside(now, place) | above_or_below(now, place)) & open;
        set_tile(free, place, open ^ reached);
        set_tile(next, place, reached);
    }
    front->cells = next;
    *spare = now;
}

// A bit for each half row that is not empty: bit 2 * row for the left half, and the next for the
// right.
AVX2 static inline uint32_t half_rows_of(__m256i cells) {
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(cells, _mm256_setzero_si256()));
}

// Which of the 3x3 tiles around a tile its cells can reach in a period. Those on a side are reached
// from the half next to them, and those at a corner from a triangle:
//
//     bits  0 3 6      x x x . . x x x
//           1 4 7      x x . . . . x x     (with sides of 7, not 3)
//           2 5 8      x . . . . . . x
AVX2 static inline unsigned tiles_in_reach(__m256i cells) {
    static const uint16_t triangles[SIDE] = {0xFE7F, 0xFC3F, 0xF81F, 0xF00F, 0xE007, 0xC003,
                                             0x8001, 0,      0,      0x8001, 0xC003, 0xE007,
                                             0xF00F, 0xF81F, 0xFC3F, 0xFE7F};
    const int all = -1, left = 0x55555555, right = ~left, top = 0xFFFF, bottom = ~top;
    int anywhere = (int)half_rows_of(cells);
    int in_corners = (int)half_rows_of(cells & _mm256_loadu_si256((const __m256i *)triangles));
    __m256i found =
        _mm256_blend_epi32(_mm256_set1_epi32(anywhere), _mm256_set1_epi32(in_corners), 0x45) &
        _mm256_setr_epi32(left & top, left, left & bottom, top, all, bottom, right & top, right);
    unsigned none = (unsigned)_mm256_movemask_ps(
        _mm256_castsi256_ps(_mm256_cmpeq_epi32(found, _mm256_setzero_si256())));
    return (none ^ 0xFF) | (unsigned)((in_corners & right & bottom) != 0) << 8;
}

// A word for each strip, from the one left of the map, with a bit for each tile. Those of the map
// are emptied after use; a bit left in another can only list a tile too many on a later map.
typedef struct {
    uint64_t strips[MOST_ACROSS + 2];
} tile_set;

// Lists the tiles for the next period: those in reach that have a free cell.
AVX2 static inline void list_tiles(frontier *front, const cell_set *free, const tl_fire_map *map,
                                   tile_set *near) {
    uint64_t strips = 0;
    for (int i = 0; i < front->count; i++) {
        unsigned place = (unsigned)front->tiles[i], strip = place / STRIP - 1,
                 row = place % STRIP / SIDE - 1;
        uint64_t reach = tiles_in_reach(tile_at(front->cells, place));
        for (unsigned side = 0; side < 3; side++)
            near->strips[strip + side] |= (reach >> 3 * side & 7) << row >> 1;
        strips |= 7ULL << strip >> 1;
    }
    uint64_t rows_of_map = (2ULL << map->rows / SIDE) - 1;
    int count = 0;
    for (strips &= (2ULL << map->columns / SIDE) - 1; strips; strips &= strips - 1) {
        int strip = __builtin_ctzll(strips);
        for (uint64_t rows = near->strips[strip + 1] & rows_of_map; rows; rows &= rows - 1) {
            int place = (strip + 1) * STRIP + (__builtin_ctzll(rows) + 1) * SIDE;
            front->tiles[count] = place;
            count += !is_empty(tile_at(free, place));
        }
        near->strips[strip + 1] = 0;
    }
    front->count = count;
}

#endif

#endif
