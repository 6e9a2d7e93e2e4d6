// The section on `check` of a package, and the table of programs by groups.
#include "report/box.h"
#include "report/finding.h"
#include "report/sections.h"
#include "report/summary.h"

static void add_headings(page *out, const json_object *result, bool is_check) {
    page_markup(out, "<tr>");
    page_element(out, "th", _("Program"));
    if (is_check)
        page_element(out, "th", _("Verdict"));
    if (result_has_scores(result))
        page_element(out, "th", _("Score"));
    JSON_EACH (group, json_member(result, KEY_GROUPS))
        page_element(out, "th", group_heading(group));
    if (is_check)
        page_element(out, "th", _("Share of the time limit"));
}

static void add_row(page *out, const json_object *result, const json_object *entry, bool is_check) {
    page_markup(out, "<tr>");
    page_element(out, "th scope=\"row\"", json_string(entry, is_check ? KEY_NAME : KEY_PATH));
    bool was_run = json_member(entry, KEY_VERDICT);
    if (is_check) {
        page_markup(out, "<td>");
        page_badge(out,
                   !was_run                               ? STANDING_NEUTRAL
                   : json_is_true(entry, KEY_AS_EXPECTED) ? STANDING_PASSED
                                                          : STANDING_FAILED,
                   verdict_in(entry));
    }
    if (result_has_scores(result))
        page_element(out, "td class=\"score\"", json_text(json_member(entry, KEY_SCORE)));
    JSON_EACH (group, json_member(result, KEY_GROUPS)) {
        g_autofree char *cell = group_cell(entry, group);
        page_element(out, "td", cell);
    }
    if (is_check && was_run)
        page_say(out, "td", "%.0f%%", 100 * json_number(entry, KEY_SHARE_OF_TIME_LIMIT));
    else if (is_check)
        page_element(out, "td", json_string(entry, KEY_DETAIL));
}

void page_groups(page *out, const json_object *result) {
    bool is_check = json_member(result, KEY_ADVICE);
    page_markup(out, "<div class=\"groups\" tabindex=\"0\"><table>");
    add_headings(out, result, is_check);
    JSON_EACH (entry, json_member(result, KEY_PROGRAMS))
        add_row(out, result, entry, is_check);
    page_markup(out, "</table></div>\n");
}

void page_package(page *out, const json_object *result) {
    const json_object *flaws = json_member(result, KEY_FLAWS);
    JSON_EACH (flaw, flaws)
        page_outcome(out, (summary_line){STANDING_FAILED, _("finding"), "", json_text(flaw)});
    if (json_length(flaws) == 0)
        page_outcome(out,
                     (summary_line){STANDING_PASSED, "passed", "",
                                    _("Every solution that was run is as the package expects.")});
    if (json_member(result, KEY_INPUT))
        page_box(out, _("Input"), json_span(result, KEY_INPUT), json_string(result, KEY_SAVED));
    page_whereabouts(out, result);
    page_groups(out, result);
    page_element(out, "p class=\"note\"",
                 _("A verdict is green where it is the one that the package expects."));
    JSON_EACH (advice, json_member(result, KEY_ADVICE)) {
        const char *saved = json_string(advice, KEY_SAVED);
        g_autofree char *text =
            string_format(*saved ? "%s (%s)" : "%s%s", json_string(advice, KEY_TEXT), saved);
        page_hint(out, _("Advice"), text);
    }
    page_markup(out, "<dl>");
    page_fact_of(out, _("Format"), result, KEY_FORMAT);
    page_count_of(out, _("Tests"), result, KEY_SUITE_CASES);
    page_fact(out, _("Time limit"), _("%.3f s"), json_number(result, KEY_TIME_LIMIT));
    page_count_of(out, _("Generated cases"), result, KEY_CASES);
    page_markup(out, "</dl>\n");
}
