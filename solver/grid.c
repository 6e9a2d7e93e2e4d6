#include "solver/grid.h"

#include "base/numbers.h"
#include "base/translation.h"

static int count_characters(tl_span line) {
    return (int)line.length;
}

static int count_words(tl_span line) {
    int count = 0;
    while (tl_span_word(&line).length)
        count++;
    return count;
}

static bool rest_fits_swapped(tl_scanner *scanner, tl_size size, int (*count)(tl_span)) {
    for (int row = 1; row < size.columns; row++)
        if (!tl_scan_line(scanner, "more") || count(tl_scan_rest(scanner)) != size.rows)
            return false;
    return true;
}

static bool fail_on_width(tl_scanner *scanner, const grid_form *form, int row, const char *place,
                          int (*count)(tl_span), int found) {
    tl_size size = form->size;
    tl_scan_fail(scanner, place,
                 found < size.columns ? P_("row %d is too short: it has %d cell, not %d",
                                           "row %d is too short: it has %d cells, not %d", found)
                                      : _("row %d is too long: it has %d cells, not %d"),
                 row + 1, found, size.columns);
    if (row == 0 && found == size.rows && rest_fits_swapped(scanner, size, count))
        tl_scan_remark(scanner, "; the rows fit with width and height swapped (%s)",
                       _(form->order));
    return false;
}

bool tl_grid_read_characters(tl_scanner *scanner, const grid_form *form, int row,
                             const char **cells) {
    if (!tl_scan_line(scanner, "row %d of %d", row + 1, form->size.rows))
        return false;
    tl_span line = tl_scan_rest(scanner);
    for (size_t i = 0; i < line.length; i++) {
        if (form->legal[(unsigned char)line.data[i]])
            continue;
        bool header = i == 0 && line.data[0] >= '1' && line.data[0] <= '9';
        tl_scan_unexpected(scanner, line.data + i, form->advice(line.data[i]));
        if (header)
            tl_scan_remark(scanner, "; is row %d of %d missing?", row + 1, form->size.rows);
        return false;
    }
    int found = count_characters(line);
    *cells = line.data;
    return found == form->size.columns ||
           fail_on_width(scanner, form, row, line.data + lesser(found, form->size.columns),
                         count_characters, found);
}

bool tl_grid_read_bits(tl_scanner *scanner, const grid_form *form, int row, uint8_t *cells) {
    if (!tl_scan_line(scanner, "row %d of %d", row + 1, form->size.rows))
        return false;
    tl_span line = tl_scan_rest(scanner);
    int column = 0;
    for (; column < form->size.columns && tl_scan_rest(scanner).length; column++) {
        int value = 0;
        tl_span rest = tl_scan_rest(scanner);
        if (rest.length > 1 && rest.data[0] <= '1' && rest.data[0] >= '0' &&
            (rest.data[1] == '0' || rest.data[1] == '1'))
            return tl_scan_unexpected(scanner, rest.data + 1, _("cells are separated by spaces"));
        if (!tl_scan_number(scanner, N_("a cell"), 0, 1, &value))
            return false;
        cells[column] = (uint8_t)value;
    }
    tl_span rest = tl_scan_rest(scanner);
    return (column == form->size.columns && rest.length == 0) ||
           fail_on_width(scanner, form, row, rest.data, count_words, count_words(line));
}

void tl_grid_write_bits(const uint8_t *cells, int columns, tl_text *out) {
    char *line = tl_text_extend(out, 2 * (size_t)columns);
    for (int column = 0; column < columns; column++) {
        *line++ = (char)('0' + cells[column]);
        *line++ = column + 1 < columns ? ' ' : '\n';
    }
}

bool tl_grid_read_width_and_height(tl_scanner *scanner, int most, tl_size *size) {
    return tl_scan_number(scanner, N_("the width"), 1, most, &size->columns) &&
           tl_scan_number(scanner, N_("the height"), 1, most, &size->rows) &&
           tl_scan_line_end(scanner, N_("the width and the height"));
}
