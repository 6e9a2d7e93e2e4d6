// The monkey problem and its text form.
#include "base/translation.h"
#include "solver/grid.h"
#include "solver/monkey/parts.h"
#include "solver/statement.h"

static size_t case_size(const void *input) {
    const tl_monkey_case *field = input;
    return sizeof *field + (size_t)field->rows * (size_t)field->columns;
}

static bool read_case(tl_scanner *scanner, void *input) {
    tl_monkey_case *field = input;
    grid_form form = {.order = N_("the width comes first")};
    if (!tl_scan_line(scanner, "the number of jumps, K") ||
        !tl_scan_number(scanner, N_("the number of jumps"), 0, TL_MONKEY_JUMPS, &field->jumps) ||
        !tl_scan_line_end(scanner, N_("the number of jumps")) ||
        !tl_scan_line(scanner, "the width and the height") ||
        !tl_grid_read_width_and_height(scanner, TL_MONKEY_SIDE, &form.size))
        return false;
    field->rows = form.size.rows;
    field->columns = form.size.columns;
    for (int row = 0; row < field->rows; row++) {
        uint8_t *cells = field->blocked + row * field->columns;
        if (!tl_grid_read_bits(scanner, &form, row, cells))
            return false;
        if (row == 0 && cells[0])
            return tl_scan_fail(scanner, tl_scan_whole_line(scanner).data,
                                "the top left cell is an obstacle; it must be open");
        if (row == field->rows - 1 && cells[field->columns - 1])
            return tl_scan_fail(scanner, tl_scan_rest(scanner).data - 1,
                                "the bottom right cell is an obstacle; it must be open");
    }
    return true;
}

static void write_case(const void *input, tl_text *out) {
    const tl_monkey_case *field = input;
    tl_text_format(out, "%d\n%d %d\n", field->jumps, field->columns, field->rows);
    for (int row = 0; row < field->rows; row++)
        tl_grid_write_bits(field->blocked + row * field->columns, field->columns, out);
}

const tl_problem tl_monkey = {
    .id = "1600",
    .name = "monkey",
    .title = N_("Monkey"),
    .statement = PARAGRAPHS(
        N_("A monkey crosses a grid from the top left cell to the bottom right one. A move is a "
           "step in one of the four directions or, at most K times in all, a jump like that of a "
           "knight in chess. A jump clears obstacles, but every move must end on an open cell."),
        N_("The first line holds K, from 0 to 30. The second holds the width and then the height, "
           "each from 1 to 200. Then come the rows, as numbers: 0 is open and 1 an obstacle. The "
           "two corner cells are open."),
        N_("Print the fewest moves, or -1 if there is no way.")),
    .seconds = 2,
    .megabytes = 256,
    .case_capacity = sizeof(tl_monkey_case) + (size_t)TL_MONKEY_SIDE * TL_MONKEY_SIDE,
    .case_size = case_size,
    .read = read_case,
    .write = write_case,
    .explain = tl_monkey_explain,
    .solvers =
        (const tl_solver *const[]){&tl_monkey_reference, &tl_monkey_bfs, &tl_monkey_layers, NULL},
};
