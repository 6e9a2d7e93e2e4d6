// The sections on one program: stress, fuzz and hardest.
#include "report/box.h"
#include "report/census_proof.h"
#include "report/finding.h"
#include "report/sections.h"
#include "report/summary.h"

static void add_outcome(page *out, const json_object *result, const char *on_a_pass) {
    standing rank = standing_of(result);
    page_outcome(
        out,
        (summary_line){rank, rank == STANDING_PASSED ? C_("search", "passed") : verdict_in(result),
                       json_string(result, KEY_PROGRAM),
                       rank == STANDING_FAILED ? json_string(result, KEY_DETAIL) : on_a_pass});
    if (rank == STANDING_FAILED && !json_member(result, KEY_INPUT))
        page_excerpt(out, _("The compiler's messages"), json_span(result, KEY_DETAIL));
}

static void add_conditions(page *out, const json_object *result) {
    page_markup(out, "<dl class=\"conditions\">");
    if (json_number(result, KEY_CASES) > 0) {
        page_count_of(
            out, standing_of(result) == STANDING_FAILED ? _("Cases until it failed") : _("Cases"),
            result, KEY_CASES);
        page_fact(out, _("Search"), _("%.1f s"), json_number(result, KEY_SECONDS));
        page_fact_of(out, _("Seed"), result, KEY_SEED);
    }
    if (json_number(result, KEY_TRACED_RUNS) > 0) {
        page_count_of(out, _("Traced runs"), result, KEY_TRACED_RUNS);
        page_count_of(out, _("Branches taken"), result, KEY_EDGES);
    }
    if (json_member(result, KEY_TIME_LIMIT))
        page_fact(out, _("Limits"), _("%g s, %.0f MB"), json_number(result, KEY_TIME_LIMIT),
                  json_number(result, KEY_MEMORY_LIMIT));
    page_fact_of(out, _("Built with"), result, KEY_BUILD);
    page_fact_of(out, _("Version"), result, KEY_TOOLCHAIN);
    page_markup(out, "</dl>\n");
    page_elements(out, "p class=\"note\"", json_member(result, KEY_NOTES));
}

static void add_pass(page *out, const json_object *result) {
    if (json_member(result, KEY_WORST_SECONDS))
        page_say(out, "p", _("At worst it used %.2f s of CPU time and %.0f MB."),
                 json_number(result, KEY_WORST_SECONDS), json_megabytes(result, KEY_PEAK_BYTES));
    if (json_member(result, KEY_EXHAUSTED))
        page_element(out, "p", json_string(result, KEY_EXHAUSTED));
    if (json_number(result, KEY_SKIPPED_CASES) > 0)
        page_say(out, "p class=\"warning\"", _("Cases that had to be skipped: %s. The first: %s"),
                 json_grouped(result, KEY_SKIPPED_CASES).digits,
                 json_string(result, KEY_FIRST_SKIP));
    if (json_number(result, KEY_UNFINISHED_CASES) > 0)
        page_say(out, "p class=\"warning\"",
                 _("Cases that were still running when the time was up, and may be too slow: %s."),
                 json_grouped(result, KEY_UNFINISHED_CASES).digits);
}

static void add_assumed(page *out, const json_object *result) {
    if (!json_member(result, KEY_ASSUMED))
        return;
    page_element(out, "p class=\"warning\"",
                 json_member(result, KEY_INPUT)
                     ? _("This case may be illegal. These rules of the input are in question:")
                     : _("The cases follow these rules, which were guessed from the samples:"));
    page_markup(out, "<div class=\"listing\" tabindex=\"0\">");
    page_elements(out, "code class=\"source\"", json_member(result, KEY_ASSUMED));
    page_markup(out, "</div>\n");
}

static void add_search(page *out, const json_object *result) {
    g_autofree char *on_a_pass =
        string_format(P_("It passed %s case. That is evidence, and no proof.",
                         "It passed %s cases. That is evidence, and no proof.",
                         json_object_get_int64(json_member(result, KEY_CASES))),
                      json_grouped(result, KEY_CASES).digits);
    add_outcome(out, result,
                is_unchecked(result) ? _("Nothing crashed or was too slow. There was no reference, "
                                         "so answers were not checked.")
                                     : on_a_pass);
    if (standing_of(result) != STANDING_FAILED)
        add_pass(out, result);
    add_assumed(out, result);
    page_causes(out, result);
    if (json_member(result, KEY_INPUT)) {
        page_streams(out, result);
        page_told_case(out, result);
    }
    page_whereabouts(out, result);
}

void page_stress(page *out, const json_object *result) {
    add_search(out, result);
    add_conditions(out, result);
}

void page_program_census(page *out, const json_object *result) {
    if (standing_of(result) == STANDING_FAILED) {
        page_stress(out, result);
        return;
    }
    g_auto(string_list) proof = census_proof(result);
    add_outcome(out, result, proof.items[0]);
    for (size_t i = 1; i < proof.count; i++)
        page_element(out, "p", proof.items[i]);
    add_pass(out, result);
    add_conditions(out, result);
}

static void add_unreached(page *out, const json_object *lines) {
    if (json_length(lines) == 0) {
        page_element(out, "p", _("The traced runs reached every line."));
        return;
    }
    page_element(out, "h3", _("Lines never reached"));
    page_element(out, "p",
                 _("No traced run reached these lines, so a mistake there may have gone unseen."));
    page_markup(out, "<div class=\"listing\" tabindex=\"0\">");
    JSON_EACH (line, lines)
        page_say(out, "code class=\"source\"", "%4.0f | %s", json_number(line, KEY_LINE),
                 json_string(line, KEY_TEXT));
    page_markup(out, "</div>\n");
}

void page_guided(page *out, const json_object *result) {
    add_search(out, result);
    // A search that ended on a finding says little by what it had not reached.
    if (json_member(result, KEY_UNREACHED) && standing_of(result) != STANDING_FAILED)
        add_unreached(out, json_member(result, KEY_UNREACHED));
    add_conditions(out, result);
}

static void add_effort(page *out, const json_object *result) {
    double typical = json_number(result, KEY_TYPICAL_STEPS);
    bool is_cut_short = json_is_true(result, KEY_STEPS_CUT_SHORT);
    page_markup(out, "<dl>");
    page_fact(out, _("CPU time"), _("%.3f s of %g s"), json_number(result, KEY_CPU_SECONDS),
              json_number(result, KEY_TIME_LIMIT));
    page_fact(out, _("Memory"), _("%.0f MB of %.0f MB"), json_megabytes(result, KEY_PEAK_BYTES),
              json_number(result, KEY_MEMORY_LIMIT));
    page_fact(out, _("Steps"), "%s%s", is_cut_short ? "> " : "",
              json_grouped(result, KEY_STEPS).digits);
    if (typical > 0)
        page_fact(out, _("Against a typical case"), _("%s%.1f times the steps"),
                  is_cut_short ? "> " : "", json_number(result, KEY_STEPS) / typical);
    page_fact_of(out, _("Steps counted in"), result, KEY_STEPS_OF);
    page_markup(out, "</dl>\n");
}

void page_hardest(page *out, const json_object *result) {
    g_autofree char *on_a_pass = string_format(
        _("The slowest input found takes %.3f s of the %g s allowed. A slower one may exist."),
        json_number(result, KEY_CPU_SECONDS), json_number(result, KEY_TIME_LIMIT));
    add_outcome(out, result, on_a_pass);
    if (json_member(result, KEY_INPUT)) {
        add_effort(out, result);
        page_box(out, _("The slowest input"), json_span(result, KEY_INPUT),
                 json_string(result, KEY_SAVED));
    }
    page_whereabouts(out, result);
    add_conditions(out, result);
}
