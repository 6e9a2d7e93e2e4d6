#include "cli/output/verdicts.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cli/output/results.h"
#include "cli/output/table.h"
#include "runner/process/verdict.h"

#include <string.h>

// Of a compiler's log, the line that says the most. The caller frees it.
static char *detail_line(const json_object *entry) {
    tl_span line = telling_line(json_span(entry, KEY_DETAIL));
    return string_format("%.*s", (int)line.length, line.data);
}

void verdicts_print(const json_object *result) {
    table grid = {.alignment = "llrrrl"}, reasons = {.alignment = "ll"};
    table_add_row(&grid, _("program|verdict|passed|worst time|peak memory|first failure"));
    JSON_EACH (entry, json_member(result, KEY_PROGRAMS)) {
        table_add(&grid, "%s", json_string(entry, KEY_PATH));
        table_add(&grid, "%s", verdict_in(entry));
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

void verdicts_write_csv(const json_object *result, tl_text *out) {
    tl_text_add(
        out, "program,verdict,cases_passed,cases_total,worst_seconds,peak_megabytes,first_failure,"
             "detail,saved\n");
    JSON_EACH (entry, json_member(result, KEY_PROGRAMS)) {
        add_csv_text(out, json_string(entry, KEY_PATH), ',');
        tl_text_format(out, "%s,%.0f,%.0f,%.3f,%.1f,", verdict_in(entry),
                       json_number(entry, KEY_CASES), json_number(result, KEY_SUITE_CASES),
                       json_number(entry, KEY_WORST_SECONDS),
                       json_megabytes(entry, KEY_PEAK_BYTES));
        add_csv_text(out, json_string(entry, KEY_FIRST_FAILURE), ',');
        g_autofree char *detail = detail_line(entry);
        add_csv_text(out, detail, ',');
        add_csv_text(out, json_string(entry, KEY_SAVED), '\n');
    }
}

void verdicts_print_csv(const json_object *result) {
    tl_text text = {0};
    verdicts_write_csv(result, &text);
    print_text(&text);
}
