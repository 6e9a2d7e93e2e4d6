// A table with a column for each parameter and one for the result, as Programmers prints it:
//
//     numbers     target  return
//     [1, 1, 1]   1       3
//
// Values are taken one after the other, so it does no harm if an editor has made blanks of the
// tabs, or if the table is Markdown.
#include "problem/tests/pasted_forms.h"

#include "problem/tests/case_files.h"

#include <string.h>

// Not translated: headings.
static const char *const RESULTS[] = {"result",   "return", "answer", "output", "expected",
                                      "return값", "결과",   "정답",   NULL};
// Not translated: likewise.
static const char *const REMARKS[] = {"설명", "explanation", "값", NULL};
static const char GAPS[] = " \t|`*";

static bool is_blank(tl_span line) {
    return strspn(line.data, " \t") >= line.length;
}

static bool is_rule(tl_span line) {
    return span_holds(line, "--") && strspn(line.data, " |:-") >= line.length;
}

static bool starts_like_a_value(tl_span line) {
    span_advance(&line, strspn(line.data, GAPS));
    // Not translated: JSON, and Python's way to write it.
    return line.length && (strchr("[\"'-0123456789", *line.data) ||
                           leading_word_length(line, "true false True False"));
}

static bool has_cells(tl_span line) {
    return !is_blank(line) && (span_holds(line, "\t") || line.data[0] == '|');
}

typedef struct {
    size_t parameters; // Zero if the line is no heading.
    bool has_remarks;  // In a last column.
} table_heading;

static table_heading read_heading(tl_span line) {
    g_autofree char *copy = span_string(line);
    tl_span rest = string_span(g_strdelimit(copy, GAPS, ' '));
    size_t columns = 0;
    for (tl_span word; columns <= MOST_PASTED_PARAMETERS && (word = tl_span_word(&rest)).length;
         columns++) {
        tl_span after = rest, next = tl_span_word(&after);
        if (rank_among(word, RESULTS) && word_count(after) == 0 &&
            (next.length == 0 || rank_among(next, REMARKS)))
            return (table_heading){columns, next.length > 0};
        if (!g_ascii_isalpha(*word.data) && *word.data != '_')
            break;
    }
    return (table_heading){0};
}

static bool read_row(paste_reader *reader, table_heading heading) {
    problem_test *test = paste_add_sample(reader, true);
    for (size_t column = 0; column <= heading.parameters; column++) {
        paste_skip(reader, GAPS);
        if (paste_peek_line(reader).length == 0)
            return paste_refuse(reader, _("the row has fewer values than the heading has columns"));
        if (!paste_take_value(reader,
                              column < heading.parameters ? &test->input_text : &test->answer_text))
            return false;
    }
    paste_skip(reader, GAPS);
    if (paste_peek_line(reader).length && !heading.has_remarks)
        return paste_refuse(reader, _("the row has more values than the heading has columns"));
    paste_take_line(reader);
    return true;
}

// Prose ends the table. After an empty line, it may well start with a number.
static bool comes_to_row(paste_reader *reader, bool has_tabs) {
    bool follows_gap = false;
    while (reader->rest.length &&
           (is_blank(paste_peek_line(reader)) || is_rule(paste_peek_line(reader))))
        follows_gap |= is_blank(paste_take_line(reader));
    tl_span line = paste_peek_line(reader);
    if (read_heading(line).parameters)
        return false;
    if (has_cells(line) || !starts_like_a_value(line))
        return has_cells(line);
    paste_reader ahead = *reader;
    g_auto(tl_text) value = {0};
    ahead.error = &(tl_error){0};
    return (!follows_gap && !has_tabs) || paste_take_value(&ahead, &value);
}

bool paste_read_table(paste_reader *reader) {
    bool has_rows = false;
    while (reader->rest.length) {
        tl_span line = paste_take_line(reader);
        table_heading heading = read_heading(line);
        while (heading.parameters && comes_to_row(reader, has_cells(line))) {
            has_rows = true;
            if (!read_row(reader, heading))
                return true;
        }
    }
    return has_rows;
}
