// Problem 5427: getting out of burning buildings.
#ifndef TILTLAB_FIRE_H
#define TILTLAB_FIRE_H

#include "tiltlab/problem.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TL_FIRE_SIDE = 1000, TL_FIRE_MAPS = 100 };

typedef struct {
    int rows, columns, start_row, start_column;
    int stride; // Words in a row.
    int offset; // Of the map's first word.
} tl_fire_map;

// At two bits a cell, the largest input (100 MB of text) takes 26 MB. Each map has its walls row by
// row, and then its fires. Column c is bit c % 64 of word c / 64; spare bits are zero.
__extension__ typedef struct {
    int map_count, word_count;
    tl_fire_map maps[TL_FIRE_MAPS];
    uint64_t words[];
} tl_fire_case;

extern const tl_problem tl_fire;

static inline const uint64_t *tl_fire_walls(const tl_fire_case *input, const tl_fire_map *map,
                                            int row) {
    return input->words + map->offset + row * map->stride;
}

static inline const uint64_t *tl_fire_flames(const tl_fire_case *input, const tl_fire_map *map,
                                             int row) {
    return tl_fire_walls(input, map, map->rows + row);
}

// Writes one row as the characters of the input.
void tl_fire_unpack_row(const tl_fire_case *input, const tl_fire_map *map, int row, char *cells);

// To build a case: clear it, then add each map and set all its rows from legal characters.
void tl_fire_clear(tl_fire_case *input);
tl_fire_map *tl_fire_add_map(tl_fire_case *input, tl_size size);
void tl_fire_pack_row(tl_fire_case *input, tl_fire_map *map, int row, const char *cells);

#ifdef __cplusplus
}
#endif

#endif
