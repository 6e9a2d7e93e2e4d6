// The fire problem and its text form.
#include "base/translation.h"
#include "solver/fire/parts.h"
#include "solver/grid.h"
#include "solver/statement.h"

#include <string.h>

static const bool LEGAL[256] = {['.'] = true, ['#'] = true, ['@'] = true, ['*'] = true};

static size_t case_size(const void *input) {
    const tl_fire_case *maps = input;
    return sizeof *maps + (size_t)maps->word_count * sizeof *maps->words;
}

static const char *advice(char found) {
    return found == ' ' ? _("a row has no blanks between its cells")
                        : _("a cell is one of . # @ *");
}

static bool read_map(tl_scanner *scanner, tl_fire_case *input, int count) {
    grid_form form = {.order = N_("the width comes first"), .legal = LEGAL, .advice = advice};
    if (!tl_scan_line(scanner, "the width and height of map %d of %d", input->map_count + 1,
                      count) ||
        !tl_grid_read_width_and_height(scanner, TL_FIRE_SIDE, &form.size))
        return false;
    tl_fire_map *map = tl_fire_add_map(input, form.size);
    const char *cells = NULL;
    bool has_start = false;
    for (int row = 0; row < map->rows; row++) {
        if (!tl_grid_read_characters(scanner, &form, row, &cells))
            return false;
        const char *end = cells + map->columns;
        for (const char *start = cells; (start = memchr(start, '@', (size_t)(end - start)));
             start++) {
            if (has_start)
                return tl_scan_fail(scanner, start, "a second runner (@) in map %d",
                                    input->map_count);
            has_start = true;
        }
        tl_fire_pack_row(input, map, row, cells);
    }
    return has_start || tl_scan_fail(scanner, cells, "map %d, which ends here, has no runner (@)",
                                     input->map_count);
}

static bool read_case(tl_scanner *scanner, void *input) {
    int count = 0;
    if (!tl_scan_line(scanner, "the number of maps") ||
        !tl_scan_number(scanner, N_("the number of maps"), 1, TL_FIRE_MAPS, &count) ||
        !tl_scan_line_end(scanner, N_("the number of maps")))
        return false;
    tl_fire_clear(input);
    for (int i = 0; i < count; i++)
        if (!read_map(scanner, input, count))
            return false;
    return true;
}

static void write_case(const void *input, tl_text *out) {
    const tl_fire_case *maps = input;
    tl_text_number(out, maps->map_count, '\n');
    for (const tl_fire_map *map = maps->maps; map < maps->maps + maps->map_count; map++) {
        tl_text_format(out, "%d %d\n", map->columns, map->rows);
        for (int row = 0; row < map->rows; row++) {
            char *line = tl_text_extend(out, (size_t)map->columns + 1);
            tl_fire_unpack_row(maps, map, row, line);
            line[map->columns] = '\n';
        }
    }
}

const tl_problem tl_fire = {
    .id = "5427",
    .name = "fire",
    .title = N_("Fire"),
    .statement = PARAGRAPHS(
        N_("Each second, fire spreads to the four neighbours of every burning cell, but not into "
           "walls, and a runner takes one step in one of the four directions. The runner cannot "
           "enter a wall, or a cell that burns or ignites in that second, but may leave a cell as "
           "it ignites. The aim is to step off the map."),
        N_("The first line holds the number of maps, from 1 to 100. Each map has a line with its "
           "width and then its height, each from 1 to 1000, and then its rows: '.' is open, '#' "
           "wall, '*' fire, and '@' the runner, of whom there is exactly one."),
        N_("For each map print a line with the fewest seconds to get off it, or IMPOSSIBLE.")),
    .seconds = 1,
    .megabytes = 256,
    .case_capacity = sizeof(tl_fire_case) + sizeof(uint64_t) * TL_FIRE_MAPS * 2 * TL_FIRE_SIDE *
                                                ((TL_FIRE_SIDE + 63) / 64),
    .case_size = case_size,
    .read = read_case,
    .write = write_case,
    .value_separator = '\n',
    .no_way_word = "IMPOSSIBLE",
    .explain = tl_fire_explain,
    .solvers = (const tl_solver *const[]){&tl_fire_reference, &tl_fire_bfs, &tl_fire_tiles,
                                          &tl_fire_simd, NULL},
};
