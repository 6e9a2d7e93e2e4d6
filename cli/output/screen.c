#include "cli/output/screen.h"

#include "base/characters.h"
#include "system/strings.h"

#include <string.h>

static const char CUT[] = "...";
enum { TAB_STOP = 8, MOST_BYTES_OF_A_ROW = 4 * SCREEN_COLUMNS };

// The longest start of a safe line that fits.
static tl_span start_within(tl_span line, size_t columns) {
    size_t width = 0, length = 0;
    for (uint32_t code = 0; length < line.length;) {
        tl_span next = {line.data + length, line.length - length};
        next.length = MAX(tl_character_decode(next, &code), 1);
        width += *next.data == '\t' ? TAB_STOP - width % TAB_STOP : tl_span_width(next);
        if (width > columns)
            break;
        length += next.length;
    }
    return (tl_span){line.data, length};
}

size_t screen_rows(tl_span text) {
    size_t rows = 0;
    while (text.length) {
        tl_span line = tl_span_line(&text);
        do {
            span_advance(&line, start_within(line, SCREEN_COLUMNS).length);
            rows++;
        } while (line.length);
    }
    return rows;
}

static void add_row(tl_text *out, tl_span line, bool goes_on) {
    goes_on |= start_within(line, SCREEN_COLUMNS).length < line.length;
    tl_span shown = goes_on ? start_within(line, SCREEN_COLUMNS - strlen(CUT)) : line;
    tl_text_format(out, "%.*s%s\n", (int)shown.length, shown.data, goes_on ? CUT : "");
}

void screen_add_code(tl_text *out, tl_span line) {
    g_auto(tl_text) safe = {0};
    tl_text_escape(&safe, tl_span_clip(line, MOST_BYTES_OF_A_ROW + 4), SIZE_MAX);
    add_row(out, tl_text_span(&safe), false);
}

// Takes a row's worth off the line, up to a blank if it has one.
static tl_span take_row(tl_span *line) {
    tl_span row = start_within(*line, SCREEN_COLUMNS);
    const char *blank = row.length < line->length ? memrchr(row.data, ' ', row.length + 1) : NULL;
    if (blank && blank > row.data)
        row.length = (size_t)(blank - row.data);
    span_advance(line, row.length + (blank && blank > row.data));
    return row;
}

void screen_add_prose(tl_text *out, const char *text, size_t most_rows) {
    g_auto(tl_text) safe = {0};
    tl_text_escape(&safe, string_span(text), SIZE_MAX);
    for (tl_span rest = tl_text_span(&safe); rest.length && most_rows;) {
        tl_span line = tl_span_line(&rest);
        bool is_code = line_is_indented(line);
        for (; line.length && most_rows; most_rows--) {
            bool is_last = is_code || most_rows == 1;
            add_row(out, is_last ? line : take_row(&line), false);
            line.length = is_last ? 0 : line.length;
        }
    }
}

static bool add_if_it_fits(tl_text *out, tl_span text, size_t most_rows) {
    g_auto(tl_text) safe = {0};
    if (text.length > most_rows * MOST_BYTES_OF_A_ROW)
        return false;
    tl_text_escape(&safe, text, SIZE_MAX);
    if (screen_rows(tl_text_span(&safe)) > most_rows)
        return false;
    tl_text_format(out, "%s%s", tl_text_string(&safe),
                   safe.length && safe.data[safe.length - 1] != '\n' ? "\n" : "");
    return true;
}

bool screen_add_start(tl_text *out, tl_span text, size_t most_rows) {
    if (add_if_it_fits(out, text, most_rows))
        return true;
    for (; most_rows > 1 && text.length; most_rows--)
        screen_add_code(out, tl_span_line(&text));
    if (text.length)
        tl_text_format(out, "%s\n", CUT);
    return false;
}

void screen_add_end(tl_text *out, tl_span text, size_t most_rows) {
    if (add_if_it_fits(out, text, most_rows))
        return;
    size_t lines = line_count(text);
    if (lines > most_rows)
        tl_text_format(out, "%s\n", CUT);
    for (bool is_cut = lines > most_rows; lines > most_rows - is_cut; lines--)
        tl_span_line(&text);
    while (text.length)
        screen_add_code(out, tl_span_line(&text));
}
