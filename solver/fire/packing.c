// Rows of a fire map, between characters and bits, eight cells at a time.
#include "solver/bytes.h"
#include "tiltlab/fire.h"

void tl_fire_clear(tl_fire_case *input) {
    input->map_count = input->word_count = 0;
}

tl_fire_map *tl_fire_add_map(tl_fire_case *input, tl_size size) {
    tl_fire_map *map = &input->maps[input->map_count++];
    *map = (tl_fire_map){.rows = size.rows,
                         .columns = size.columns,
                         .stride = (size.columns + 63) / 64,
                         .offset = input->word_count};
    input->word_count += 2 * map->rows * map->stride;
    return map;
}

// Of the four legal characters only '#' has bit 0 set, and only '*' has bit 3 without bit 2.
void tl_fire_pack_row(tl_fire_case *input, tl_fire_map *map, int row, const char *cells) {
    uint64_t *walls = input->words + map->offset + row * map->stride,
             *flames = walls + map->rows * map->stride;
    for (int word = 0; word < map->stride; word++) {
        char padded[64] = {0};
        const char *from = cells + 64 * word;
        if (map->columns - 64 * word < 64)
            from = memcpy(padded, from, (size_t)(map->columns - 64 * word));
        walls[word] = flames[word] = 0;
        for (int bit = 0; bit < 64; bit += 8) {
            uint64_t eight = load_eight(from + bit);
            walls[word] |= gather_low_bits(eight) << bit;
            flames[word] |= gather_low_bits(eight >> 3 & ~eight >> 2) << bit;
        }
    }
    const char *start = memchr(cells, '@', (size_t)map->columns);
    if (start) {
        map->start_row = row;
        map->start_column = (int)(start - cells);
    }
}

void tl_fire_unpack_row(const tl_fire_case *input, const tl_fire_map *map, int row, char *cells) {
    const uint64_t *walls = tl_fire_walls(input, map, row),
                   *flames = tl_fire_flames(input, map, row);
    for (int column = 0; column < map->columns; column += 8) {
        uint64_t eight = '.' * LOW_BITS -
                         ('.' - '#') * scatter_low_bits(walls[column / 64] >> column % 64) -
                         ('.' - '*') * scatter_low_bits(flames[column / 64] >> column % 64);
        char last[8];
        bool whole = column + 8 <= map->columns;
        store_eight(whole ? cells + column : last, eight);
        if (!whole)
            memcpy(cells + column, last, (size_t)(map->columns - column));
    }
    if (row == map->start_row)
        cells[map->start_column] = '@';
}
