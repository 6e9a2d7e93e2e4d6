#include "report/summary.h"

#include "base/characters.h"
#include "runner/process/verdict.h"

#include <string.h>

enum { LONGEST_DETAIL = 200, MOST_OF_A_SECTION = 12 };

void page_problem(page *out) {
    const char *id = json_string(out->result, KEY_PROBLEM),
               *title = out->facts->title(out->builtin);
    title = title ? title : json_string(out->result, KEY_TITLE);
    bool has_title = *title && strcmp(title, id) != 0;
    page_text(out, has_title ? title : id);
    if (has_title && *id) {
        page_markup(out, " (");
        page_text(out, id);
        page_markup(out, ")");
    }
}

static void add_detail(page *out, const char *tag, const char *detail) {
    tl_span line = strchr(detail, '\n') ? telling_line(string_span(detail)) : string_span(detail);
    tl_span shown = tl_span_clip(line, LONGEST_DETAIL);
    page_say(out, tag, "%.*s%s", (int)shown.length, shown.data,
             shown.length < line.length ? "..." : "");
}

static void add_row(page *out, summary_line line) {
    page row = *out;
    row.html = out->summary[line.rank];
    page_markup(&row, "<tr><td>");
    page_badge(&row, line.rank, line.verdict);
    tl_text_format(&row.html, "<td><a href=\"#n%d\">", line.target ? line.target : out->section);
    page_text(&row, *line.subject ? line.subject : out->kind);
    page_markup(&row, "</a>");
    if (*line.subject)
        page_element(&row, "small", out->kind);
    page_markup(&row, "<td>");
    page_problem(&row);
    add_detail(&row, "td", line.detail);
    out->summary[line.rank] = row.html;
}

void summary_add(page *out, summary_line line) {
    if (out->outcomes[line.rank]++ < MOST_OF_A_SECTION)
        add_row(out, line);
}

standing summary_end_section(page *out) {
    standing worst = STANDING_NEUTRAL;
    for (int rank = STANDING_NEUTRAL; rank >= 0; rank--) {
        size_t count = out->outcomes[rank];
        out->outcomes[rank] = 0;
        worst = count ? (standing)rank : worst;
        if (count <= MOST_OF_A_SECTION)
            continue;
        g_autofree char *rest = string_format(_("and %zu more"), count - MOST_OF_A_SECTION);
        add_row(out,
                (summary_line){worst, worst == STANDING_FAILED ? _("failed") : verdict_name(PASSED),
                               rest, ""});
    }
    return worst;
}

void page_outcome(page *out, summary_line line) {
    summary_add(out, line);
    page_markup(out, "<p class=\"outcome\">");
    page_badge(out, line.rank, line.verdict);
    if (strchr(line.detail, '\n'))
        add_detail(out, "span", line.detail);
    else
        page_element(out, "span", line.detail);
    page_markup(out, "</p>\n");
}

void page_summary(page *out, size_t failed_results, size_t results) {
    page_markup(out, "<nav>");
    page_element(out, "h2", _("Summary"));
    if (failed_results)
        page_say(out, "p", _("Results with a failure: %zu of %zu. They come first."),
                 failed_results, results);
    else if (results)
        page_element(out, "p", _("No result has a failure."));
    if (results) {
        page_table(out, (const char *[]){_("Verdict"), _("Program"), _("Problem"),
                                         _("What happened"), NULL});
        for (standing rank = 0; rank < STANDING_COUNT; rank++)
            page_markup(out, tl_text_string(&out->summary[rank]));
        page_table_end(out);
    }
    page_markup(out, "</nav>\n");
}
