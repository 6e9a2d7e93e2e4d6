#include "cli/output/table.h"

#include "base/characters.h"
#include "base/memory.h"
#include "bench/series.h"
#include "cli/output/terminal.h"

#include <stdarg.h>
#include <string.h>

void table_add(table *grid, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cell = string_format_list(format, arguments);
    va_end(arguments);
    g_auto(tl_text) safe = {0};
    tl_text_escape(&safe, string_span(cell), SIZE_MAX);
    text_replace(&safe, "\n", "\\n");
    text_replace(&safe, "\t", " ");
    list_add(&grid->cells, tl_text_string(&safe));
}

void table_add_row(table *grid, const char *cells_between_bars) {
    g_autofree char *copy = tl_duplicate(cells_between_bars);
    for (char *rest = copy; rest;)
        list_add(&grid->cells, strsep(&rest, "|"));
}

void table_add_duration(table *grid, double nanoseconds) {
    tl_text text = {0};
    text_add_duration(&text, nanoseconds);
    list_adopt(&grid->cells, text.data);
}

static size_t width_of(const char *cell) {
    return tl_span_width(string_span(cell));
}

void table_print(table *grid, const char *indent) {
    size_t columns = strlen(grid->alignment), owed = 0;
    g_autofree size_t *widths = tl_allocate(columns, sizeof *widths);
    for (size_t i = 0; i < grid->cells.count; i++)
        widths[i % columns] = MAX(widths[i % columns], width_of(grid->cells.items[i]));
    tl_text out = {0};
    for (size_t i = 0; i < grid->cells.count; i++) {
        const char *cell = grid->cells.items[i];
        size_t column = i % columns, padding = widths[column] - width_of(cell);
        bool right = grid->alignment[column] == 'r';
        owed = (column == 0 ? strlen(indent) : owed + 2) + (right ? padding : 0);
        if (*cell) {
            tl_text_repeat(&out, ' ', owed);
            tl_text_add(&out, cell);
            owed = 0;
        }
        owed += right ? 0 : padding;
        if (column + 1 == columns)
            tl_text_add(&out, "\n");
    }
    print_text(&out);

    list_free(&grid->cells);
}
