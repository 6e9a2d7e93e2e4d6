// The section on a test set: what it catches, and what slips through.
#include "report/sections.h"
#include "report/summary.h"
#include "system/files.h"

#include <string.h>

static bool catches(const json_object *entry, const char *fault) {
    JSON_EACH (name, json_member(entry, KEY_CATCHES))
        if (strcmp(json_text(name), fault) == 0)
            return true;
    return false;
}

static void add_fault(page *out, const json_object *fault, const json_object *cases) {
    const char *name = json_string(fault, KEY_NAME),
               *summary = out->facts->summary(out->builtin, name);
    page_markup(out, "<tr><td>");
    page_element(out, "strong", name);
    page_element(out, "small", summary ? summary : "");
    page_markup(out, "<td>");
    if (json_number(fault, KEY_KILLERS) > 0)
        page_text(out, json_grouped(fault, KEY_KILLERS).digits);
    else
        page_badge(out, STANDING_FAILED, _("not caught"));
    tl_text_format(&out->html,
                   "<td class=\"strip\"><svg viewBox=\"0 0 %zu 1\" preserveAspectRatio=\"none\">",
                   json_length(cases));
    for (size_t place = 0; place < json_length(cases); place++) {
        if (!catches(json_item(cases, place), name))
            continue;
        tl_text_format(&out->html, "<rect x=\"%zu\" width=\".8\" height=\"1\">", place);
        page_element(out, "title", json_string(json_item(cases, place), KEY_NAME));
        page_markup(out, "</rect>");
    }
    page_markup(out, "</svg>\n");
}

static void add_faults(page *out, const json_object *faults, const json_object *cases,
                       bool has_gaps) {
    page_markup(out, has_gaps ? "<details open>" : "<details>");
    page_element(out, "summary", _("Which case catches which mistake"));
    page_element(out, "p class=\"note\"",
                 _("Each mark is a case, the smallest first. Point at a mark for its name."));
    page_table(out, (const char *[]){_("Mistake"), _("Cases that catch it"), "", NULL});
    for (int is_caught = 0; is_caught < 2; is_caught++)
        JSON_EACH (fault, faults)
            if ((json_number(fault, KEY_KILLERS) > 0) == is_caught)
                add_fault(out, fault, cases);
    page_table_end(out);
    page_markup(out, "</details>\n");
}

static void add_rejected(page *out, const json_object *programs) {
    page_element(out, "h3", _("Programs that are known to be wrong"));
    page_table(out, (const char *[]){_("Program"), _("Verdict"), _("First failure"),
                                     _("What happened"), NULL});
    JSON_EACH (entry, programs) {
        bool is_caught = json_is_true(entry, KEY_CAUGHT);
        page_markup(out, "<tr><td>");
        page_element(out, "strong", json_string(entry, KEY_PATH));
        page_markup(out, "<td>");
        page_badge(out, is_caught ? STANDING_NEUTRAL : STANDING_FAILED,
                   is_caught ? verdict_in(entry) : _("not caught"));
        page_element(out, "td", json_string(entry, KEY_FIRST_FAILURE));
        page_element(out, "td", json_string(entry, KEY_DETAIL));
    }
    page_table_end(out);
}

static void add_mutants(page *out, const json_object *mutants) {
    const json_object *survivors = json_member(mutants, KEY_SURVIVORS);
    page_element(out, "h3", _("Mutants"));
    page_say(out, "p",
             _("Of %s copies of %s with one small change each, the set catches at least %s."),
             json_grouped(mutants, KEY_COUNT).digits, json_string(mutants, KEY_PATH),
             json_grouped(mutants, KEY_CAUGHT).digits);
    if (json_count(mutants, KEY_UNTRIED))
        page_say(out, "p class=\"note\"", _("Mutants that there was no time to try: %s."),
                 json_grouped(mutants, KEY_UNTRIED).digits);
    if (json_length(survivors) == 0)
        return;
    page_element(out, "p",
                 _("With these changes it is right on every case that was tried, so they may be no "
                   "mistakes:"));
    page_markup(out, "<div class=\"listing\" tabindex=\"0\">");
    JSON_EACH (change, survivors) {
        page_say(out, "code class=\"source\"", "%4.0f | %s  →  %s", json_number(change, KEY_LINE),
                 json_string(change, KEY_FROM), json_string(change, KEY_TO));
    }
    page_markup(out, "</div>\n");
}

static size_t count_with(const json_object *list, const char *key) {
    size_t count = 0;
    JSON_EACH (entry, list)
        count += json_is_true(entry, key);
    return count;
}

void page_suite(page *out, const json_object *result) {
    const json_object *cases = json_member(result, KEY_CASES),
                      *faults = json_member(result, KEY_FAULTS),
                      *rejected = json_member(result, KEY_REJECTED);
    size_t known = json_length(faults) + json_length(rejected),
           caught = count_with(faults, KEY_KILLERS) + count_with(rejected, KEY_CAUGHT);
    g_autofree char *folder = path_folder(json_string(result, KEY_FILE));
    g_autofree char *detail =
        known ? string_format(
                    _("Cases: %zu. Known mistakes and wrong programs that they catch: %zu of %zu."),
                    json_length(cases), caught, known)
              : string_format(_("Cases: %zu. There is no known mistake to try them on."),
                              json_length(cases));
    summary_line line = {STANDING_NEUTRAL, _("written"), folder, detail};
    if (known)
        line = (summary_line){caught < known ? STANDING_FAILED : STANDING_PASSED,
                              caught < known ? _("has gaps") : _("catches all"), folder, detail};
    page_outcome(out, line);
    if (json_member(result, KEY_EDGES))
        page_say(
            out, "p",
            _("The cases take %s of the %s branches that any candidate takes in the references."),
            json_grouped(result, KEY_EDGES_COVERED).digits, json_grouped(result, KEY_EDGES).digits);
    if (json_length(faults))
        add_faults(out, faults, cases, count_with(faults, KEY_KILLERS) < json_length(faults));
    if (json_length(rejected))
        add_rejected(out, rejected);
    if (json_number(json_member(result, KEY_MUTANTS), KEY_COUNT) > 0)
        add_mutants(out, json_member(result, KEY_MUTANTS));
}
