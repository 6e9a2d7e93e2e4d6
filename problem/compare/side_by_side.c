#include "problem/compare/side_by_side.h"

#include "base/characters.h"
#include "base/translation.h"
#include "system/strings.h"

#include <string.h>

enum { LINES_SHOWN = 3, WIDTH_ALONE = 68, WIDTH_OF_A_SIDE = 29, GAP = 3, LONGEST_MARK = 20 };

typedef struct {
    const char *title;
    tl_span text;
    const char *place; // NULL, or where it parts from the other,
    size_t length;     // and for how many bytes.
} output_side;

// What is shown of a line, and the columns under which its mark goes.
typedef struct {
    tl_text text;
    size_t mark_from, mark_width;
} shown_line;

static size_t width_of(const tl_text *text) {
    return tl_span_width(tl_text_span(text));
}

// Returns how many bytes have found room.
static size_t add_up_to(tl_text *out, tl_span rest, size_t width) {
    const char *start = rest.data;
    for (uint32_t code = 0; rest.length;) {
        size_t length = MAX(tl_character_decode(rest, &code), 1), before = out->length;
        tl_text_escape(out, *rest.data == '\t' ? string_span("\\t") : (tl_span){rest.data, length},
                       SIZE_MAX);
        if (width_of(out) > width) {
            tl_text_truncate(out, before);
            break;
        }
        span_advance(&rest, length);
    }
    return (size_t)(rest.data - start);
}

static shown_line show_line(const output_side *side, tl_span line, size_t width) {
    shown_line shown = {0};
    if (side->place && side->place >= line.data && side->place <= line.data + line.length) {
        size_t before = (size_t)(side->place - line.data);
        bool is_far = before > width / 2 && line.length > width;
        size_t skipped = is_far ? tl_span_clip(line, before - width / 3).length : 0;
        tl_text_add(&shown.text, is_far ? "..." : "");
        span_advance(&line, skipped);
        span_advance(&line, add_up_to(&shown.text, (tl_span){line.data, before - skipped}, width));
        shown.mark_from = width_of(&shown.text);
        span_advance(&line, add_up_to(&shown.text, tl_span_clip(line, side->length), width));
        shown.mark_width = MAX(width_of(&shown.text) - shown.mark_from, 1);
    }
    if (add_up_to(&shown.text, line, width) < line.length)
        tl_text_add(&shown.text, "...");
    return shown;
}

static void pad_to(tl_text *row, size_t column) {
    tl_text_repeat(row, ' ', column - MIN(column, width_of(row)));
}

static void add_mark(tl_text *row, size_t column, const shown_line *shown) {
    if (shown->mark_width) {
        pad_to(row, column + shown->mark_from);
        tl_text_repeat(row, '^', shown->mark_width);
    }
}

static void add_one_line_each(const output_side sides[2], tl_text *out) {
    size_t column = MAX(tl_span_width(string_span(sides[0].title)),
                        tl_span_width(string_span(sides[1].title))) +
                    2;
    g_auto(tl_text) marks = {0};
    for (const output_side *side = sides; side < sides + 2; side++) {
        tl_span rest = side->text;
        shown_line shown = show_line(side, tl_span_line(&rest), WIDTH_ALONE - GAP);
        g_auto(tl_text) row = {0};
        tl_text_add(&row, side->title);
        pad_to(&row, column);
        tl_text_format(out, "%s%s\n", row.data,
                       shown.text.length ? shown.text.data : _("(nothing)"));
        if (side > sides)
            add_mark(&marks, column, &shown);
        tl_text_free(&shown.text);
    }
    if (marks.length)
        tl_text_format(out, "%s\n", marks.data);
}

static size_t marked_line(const output_side *side) {
    size_t number = 1;
    for (const char *byte = side->text.data; side->place && byte < side->place; byte++)
        number += *byte == '\n';
    return number;
}

// `rows` has the heading, the lines, and then the marks, which follow the row `marked`.
static void add_column(const output_side *side, size_t marked, size_t column, tl_text *rows) {
    size_t first = marked_line(side) - MIN(marked_line(side) - 1, marked),
           count = line_count(side->text);
    pad_to(rows, column);
    tl_text_format(rows, P_("%s, %s line", "%s, %s lines", count), side->title,
                   grouped(count).digits);
    tl_span rest = side->text;
    for (size_t number = 1;
         number < first + LINES_SHOWN && (rest.length || number == marked_line(side)); number++) {
        bool has_ended = rest.length == 0;
        tl_span line = tl_span_line(&rest);
        if (number < first)
            continue;
        tl_text *row = &rows[1 + number - first];
        shown_line shown = show_line(side, line, WIDTH_OF_A_SIDE - GAP);
        pad_to(row, column);
        tl_text_format(row, "%2zu | ", number);
        add_mark(&rows[1 + LINES_SHOWN], width_of(row), &shown);
        tl_text_add(row, has_ended ? _("(the end)") : tl_text_string(&shown.text));
        tl_text_free(&shown.text);
    }
}

static void add_columns(const output_side sides[2], tl_text *out) {
    tl_text rows[LINES_SHOWN + 2] = {{0}};
    size_t marked = MIN(marked_line(&sides[0]), marked_line(&sides[1])) > 1, width = 0;
    add_column(&sides[0], marked, 0, rows);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        width = MAX(width, width_of(&rows[i]));
    add_column(&sides[1], marked, width + GAP, rows);
    for (size_t i = 0; i <= LINES_SHOWN; i++) {
        if (rows[i].length)
            tl_text_format(out, "%s\n", rows[i].data);
        if (i == marked + 1 && rows[LINES_SHOWN + 1].length)
            tl_text_format(out, "%s\n", rows[LINES_SHOWN + 1].data);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        tl_text_free(&rows[i]);
}

// Of two lines or two long tokens, only the first character that differs is marked.
static bool is_marked_within(const difference *found) {
    return found->kind == OTHER_LAYOUT ||
           (found->kind == OTHER_TOKEN &&
            MAX(found->expected.length, found->got.length) > LONGEST_MARK);
}

static size_t shared_start(const difference *found) {
    size_t same = 0;
    while (same < MIN(found->expected.length, found->got.length) &&
           found->expected.data[same] == found->got.data[same])
        same++;
    return tl_span_clip(found->got, same).length;
}

static output_side side_of(const char *title, tl_span text, tl_span part, const difference *found) {
    bool is_marked = found->kind != NO_DIFFERENCE && part.data && part.data >= text.data &&
                     part.data <= text.data + text.length;
    if (is_marked && is_marked_within(found)) {
        span_advance(&part, shared_start(found));
        part.length = tl_character_decode(part, &(uint32_t){0});
    }
    return (output_side){title, text, is_marked ? part.data : NULL, part.length};
}

void outputs_side_by_side(tl_span expected, tl_span got, const difference *found, tl_text *out) {
    output_side sides[] = {side_of(_("Expected"), expected, found->expected, found),
                           side_of(_("Got"), got, found->got, found)};
    if (line_count(expected) > 1 || line_count(got) > 1) {
        add_columns(sides, out);
        return;
    }
    // A token that is missing is marked at the end of the line, and not behind its line feed.
    tl_span rest = got, line = tl_span_line(&rest);
    if (sides[1].place && sides[1].place > line.data + line.length)
        sides[1].place = line.data + line.length;
    add_one_line_each(sides, out);
}
