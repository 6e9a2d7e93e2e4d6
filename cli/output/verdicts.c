#include "cli/output/verdicts.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cli/output/results.h"
#include "cli/output/table.h"
#include "runner/process/verdict.h"

#include "base/memory.h"
#include "cli/output/group_table.h"
#include "system/files.h"
#include <math.h>
#include <string.h>

enum { FULL_GRADE = 100 };

// Of a compiler's log, the line that says the most. The caller frees it.
static char *detail_line(const json_object *entry) {
    tl_span line = telling_line(json_span(entry, KEY_DETAIL));
    return string_format("%.*s", (int)line.length, line.data);
}

static void print_scores(const json_object *result) {
    if (!result_has_scores(result))
        return;
    g_autofree char *alignment = g_strnfill(1 + group_column_count(result), 'l');
    table grid = {.alignment = alignment};
    table_add(&grid, "%s", _("program"));
    table_add_group_headings(&grid, result);
    JSON_EACH (entry, json_member(result, KEY_PROGRAMS)) {
        table_add(&grid, "%s", json_string(entry, KEY_PATH));
        table_add_group_cells(&grid, result, entry);
    }
    putchar('\n');
    table_print(&grid, "");
}

void verdicts_print(const json_object *result) {
    table grid = {.alignment = "llrrrl"}, reasons = {.alignment = "ll"};
    table_add_row(&grid, _("program|verdict|passed|worst time|peak memory|first failure"));
    JSON_EACH (entry, json_member(result, KEY_PROGRAMS)) {
        table_add(&grid, "%s", json_string(entry, KEY_PATH));
        table_add(&grid, "%s", verdict_shown(entry));
        table_add(&grid, "%.0f/%.0f", json_number(entry, KEY_CASES),
                  json_number(result, KEY_SUITE_CASES));
        table_add(&grid, _("%.3f s"), json_number(entry, KEY_WORST_SECONDS));
        table_add(&grid, "%.1f MB", json_megabytes(entry, KEY_PEAK_BYTES));
        table_add(&grid, "%s", json_string(entry, KEY_FIRST_FAILURE));
        if (*json_string(entry, KEY_DETAIL)) {
            g_autofree char *detail = detail_line(entry);
            table_add(&reasons, "%s:", json_string(entry, KEY_PATH));
            table_add(&reasons, "%s", detail);
        }
        if (json_member(entry, KEY_SAVED)) {
            table_add(&reasons, "%s", "");
            table_add(&reasons, _("the case is saved as %s"), json_string(entry, KEY_SAVED));
        }
    }
    table_print(&grid, "");
    print_scores(result);
    if (reasons.cells.count)
        putchar('\n');
    table_print(&reasons, "");
}

// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
static void add_csv_text(tl_text *out, const char *text, char separator) {
    g_auto(tl_text) cell = {0};
    if (*text && strchr("=+-@\t\r", text[strspn(text, " ")]))
        tl_text_add(&cell, "'");
    tl_text_escape(&cell, string_span(text), SIZE_MAX);
    text_replace(&cell, "\"", "\"\"");
    tl_text_format(out, strpbrk(text, ",;\"\r\n") ? "\"%s\"%c" : "%s%c", tl_text_string(&cell),
                   separator);
}

// With no scores, a program has all or nothing. NAN if it was not judged.
static double worth_of(const json_object *result, const json_object *entry) {
    if (!json_member(entry, KEY_VERDICT))
        return NAN;
    if (result_has_scores(result))
        return json_number(entry, KEY_SCORE);
    return strcmp(verdict_in(entry), verdict_name(PASSED)) == 0 ? FULL_GRADE : 0;
}

// `grade` is NAN for an empty cell.
static void add_csv_row(const json_object *result, const json_object *entry, double grade,
                        tl_text *out) {
    add_csv_text(out, json_string(entry, KEY_PATH), ',');
    tl_text_format(out, "%s,%.0f,%.0f,%.3f,%.1f,", verdict_in(entry), json_number(entry, KEY_CASES),
                   json_number(result, KEY_SUITE_CASES), json_number(entry, KEY_WORST_SECONDS),
                   json_megabytes(entry, KEY_PEAK_BYTES));
    add_csv_text(out, json_string(entry, KEY_FIRST_FAILURE), ',');
    g_autofree char *detail = detail_line(entry);
    add_csv_text(out, detail, ',');
    add_csv_text(out, json_string(entry, KEY_SAVED), ',');
    const char *place =
        json_string(entry, json_member(entry, KEY_STUDENT) ? KEY_STUDENT : KEY_PATH);
    add_csv_text(out,
                 json_member(entry, KEY_STUDENT_NAME) ? json_string(entry, KEY_STUDENT_NAME)
                                                      : path_last_part(place),
                 ',');
    if (!isnan(grade))
        tl_text_format(out, "%.12g", grade);
    if (result_has_scores(result)) {
        tl_text_format(out, ",%s", json_text(json_member(entry, KEY_SCORE)));
        JSON_EACH (group, json_member(result, KEY_GROUPS)) {
            const json_object *own = json_item_with(json_member(entry, KEY_GROUPS), KEY_NAME,
                                                    json_string(group, KEY_NAME));
            tl_text_format(out, ",%s", json_text(json_member(own, KEY_SCORE)));
        }
    }
    tl_text_add(out, "\n");
}

static bool are_one_students(const json_object *first, const json_object *second) {
    return first == second ||
           (json_member(first, KEY_STUDENT) && json_same_string(first, second, KEY_STUDENT));
}

// The best program comes first, and has the grade. One that was not judged might be better still.
static void add_csv_student(const json_object *result, size_t first, bool *is_written,
                            tl_text *out) {
    const json_object *rows = json_member(result, KEY_PROGRAMS), *best = json_item(rows, first);
    bool is_sure = true;
    for (size_t i = first; i < json_length(rows); i++) {
        const json_object *row = json_item(rows, i);
        if (!are_one_students(json_item(rows, first), row))
            continue;
        is_sure &= !isnan(worth_of(result, row));
        if (worth_of(result, row) > worth_of(result, best) || isnan(worth_of(result, best)))
            best = isnan(worth_of(result, row)) ? best : row;
    }
    is_sure |= strcmp(verdict_in(best), verdict_name(PASSED)) == 0;
    add_csv_row(result, best, is_sure ? worth_of(result, best) : NAN, out);
    for (size_t i = first; i < json_length(rows); i++) {
        const json_object *row = json_item(rows, i);
        is_written[i] |= are_one_students(best, row);
        if (row != best && are_one_students(best, row))
            add_csv_row(result, row, NAN, out);
    }
}

void verdicts_write_csv(const json_object *result, tl_text *out) {
    tl_text_add(
        out, "program,verdict,cases_passed,cases_total,worst_seconds,peak_megabytes,first_failure,"
             "detail,saved,student,grade");
    if (result_has_scores(result)) {
        tl_text_add(out, ",score,");
        JSON_EACH (group, json_member(result, KEY_GROUPS))
            add_csv_text(out, json_string(group, KEY_NAME), ',');
        tl_text_truncate(out, out->length - 1);
    }
    tl_text_add(out, "\n");
    size_t count = json_length(json_member(result, KEY_PROGRAMS));
    g_autofree bool *is_written = tl_allocate(count, sizeof *is_written);
    for (size_t i = 0; i < count; i++)
        if (!is_written[i])
            add_csv_student(result, i, is_written, out);
}

void verdicts_print_csv(const json_object *result) {
    tl_text text = {0};
    verdicts_write_csv(result, &text);
    print_text(&text);
}
