// The text form of a marble board.
#include "base/translation.h"
#include "solver/grid.h"
#include "solver/marble/parts.h"

#include <string.h>

static const bool LEGAL[256] = {
    ['#'] = true, ['.'] = true, ['O'] = true, ['R'] = true,
    ['B'] = true, ['o'] = true, ['r'] = true, ['b'] = true,
};

static const char *advice(char found) {
    if (found == '0')
        return _("the hole is the letter O");
    return found == ' ' ? _("a row has no blanks between its cells")
                        : _("a cell is one of # . O R B");
}

static const char *piece_name(char symbol) {
    if (symbol == 'O')
        return _("hole (O)");
    return symbol == 'R' ? _("red marble (R)") : _("blue marble (B)");
}

static tl_cell *piece_of(tl_board *board, char symbol) {
    if (symbol == 'O')
        return &board->hole;
    return symbol == 'R' ? &board->red : &board->blue;
}

static bool place_cell(tl_scanner *scanner, tl_board *board, tl_cell cell, const char *text) {
    if (*text == '#')
        return true;
    if (cell.row == 0 || cell.column == 0 || cell.row == board->rows - 1 ||
        cell.column == board->columns - 1)
        return tl_scan_unexpected(scanner, text,
                                  _("the border is open here, and must be all wall (#)"));
    board->cells[cell.row][cell.column] = '.';
    if (*text == '.')
        return true;
    char symbol = (char)(*text & ~0x20); // Upper case.
    tl_cell *piece = piece_of(board, symbol);
    if (piece->row) // Row 0 is border, so it stands for "not seen yet".
        return tl_scan_fail(scanner, text, "a second %s; the first is in row %d, column %d",
                            piece_name(symbol), piece->row + 1, piece->column + 1);
    *piece = cell;
    return true;
}

static bool read_size(tl_scanner *scanner, tl_size *size) {
    return tl_scan_line(scanner, "the board's size, N M") &&
           tl_scan_number(scanner, N_("the number of rows"), TL_BOARD_LEAST_SIDE, TL_BOARD_SIDE,
                          &size->rows) &&
           tl_scan_number(scanner, N_("the number of columns"), TL_BOARD_LEAST_SIDE, TL_BOARD_SIDE,
                          &size->columns) &&
           tl_scan_line_end(scanner, "N M");
}

bool tl_marble_read(tl_scanner *scanner, void *input) {
    tl_board *board = input;
    if (tl_marble_read_quickly(scanner, board))
        return true;
    grid_form form = {
        .order = N_("the number of rows comes first"), .legal = LEGAL, .advice = advice};
    if (!read_size(scanner, &form.size))
        return false;
    *board = (tl_board){.rows = (uint8_t)form.size.rows, .columns = (uint8_t)form.size.columns};
    memset(board->cells, '#', sizeof board->cells);
    const char *text = NULL;
    for (uint8_t row = 0; row < board->rows; row++) {
        if (!tl_grid_read_characters(scanner, &form, row, &text))
            return false;
        for (uint8_t column = 0; column < board->columns; column++)
            if (!place_cell(scanner, board, (tl_cell){row, column}, text + column))
                return false;
    }
    for (const char *symbol = "RBO"; *symbol; symbol++)
        if (!piece_of(board, *symbol)->row)
            return tl_scan_fail(scanner, text, "the board that ends here has no %s",
                                piece_name(*symbol));
    board->cells[board->hole.row][board->hole.column] = 'O';
    return true;
}

void tl_marble_draw(const tl_board *board, tl_marbles marbles, char *cells, int stride) {
    for (int row = 0; row < board->rows; row++)
        memcpy(cells + row * stride, board->cells[row], board->columns);
    if (!marbles.red_dropped)
        cells[marbles.red.row * stride + marbles.red.column] = 'R';
    if (!marbles.blue_dropped)
        cells[marbles.blue.row * stride + marbles.blue.column] = 'B';
}

void tl_marble_write(const void *input, tl_text *out) {
    const tl_board *board = input;
    tl_text_number(out, board->rows, ' ');
    tl_text_number(out, board->columns, '\n');
    int stride = board->columns + 1;
    size_t length = (size_t)board->rows * (size_t)stride;
    char *body = memset(tl_text_extend(out, length), '\n', length);
    tl_marble_draw(board, (tl_marbles){.red = board->red, .blue = board->blue}, body, stride);
}
