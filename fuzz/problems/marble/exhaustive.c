// Every marble board of a size, and what the census has proven about them.
#include "base/numbers.h"
#include "fuzz/problems/marble/canvas.h"
#include "fuzz/problems/marble/parts.h"

#include <math.h>

// A group is one set of open cells, with the three pieces placed on them in every way.
static int group_bits(tl_size size) {
    return (size.rows - 2) * (size.columns - 2);
}

static double case_count(tl_size size) {
    int cells = group_bits(size);
    return ldexp(cells * (cells - 1) * (cells - 2), cells - 3);
}

static size_t fill_group(tl_size size, uint64_t group, void *cases) {
    canvas draft = {.board.walls = ~0ULL, .rows = size.rows - 2, .columns = size.columns - 2};
    uint8_t open[64];
    int count = 0;
    for (int cell = 0; cell < group_bits(size); cell++) {
        if (group >> cell & 1) {
            open[count] = (uint8_t)(cell / draft.columns * 8 + cell % draft.columns);
            draft.board.walls &= ~cell_bit(open[count++]);
        }
    }
    tl_board *next = cases;
    for (int hole = 0; hole < count; hole++) {
        tl_board layout;
        draft.board.hole = open[hole];
        canvas_to_board(&draft, &layout);
        for (int red = 0; red < count; red++) {
            for (int blue = 0; blue < count; blue++) {
                if (red == hole || blue == hole || red == blue)
                    continue;
                *next = layout;
                next->red = unpacked_cell(open[red]);
                next++->blue = unpacked_cell(open[blue]);
            }
        }
    }
    return (size_t)(next - (tl_board *)cases);
}

// From results/census.json, which a test compares with this table.
static int proven_depth(tl_size size) {
    static const uint8_t depths[TL_BOARD_SIDE + 1][TL_BOARD_SIDE + 1] = {
        [3] = {[5] = 1, 1, 1, 1, 1, 1},
        [4] = {[4] = 1, 3, 5, 7, 10, 14, 17},
        [5] = {[5] = 7, 10, 15, 21},
        [6] = {[6] = 17, 26},
    };
    return depths[lesser(size.rows, size.columns)][greater(size.rows, size.columns)];
}

const exhaustive_tools marble_exhaustive = {
    .case_count = case_count,
    .group_bits = group_bits,
    .fill_group = fill_group,
    .largest_group = 64 * 63 * 62,
    .search_deepest = marble_search_deepest,
    .proven_depth = proven_depth,
};
