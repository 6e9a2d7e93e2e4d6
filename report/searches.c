// The sections on searches through solvers, and on the check of a problem folder.
#include "report/box.h"
#include "report/finding.h"
#include "report/plot.h"
#include "report/sections.h"
#include "report/summary.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <math.h>
#include <string.h>

static const json_object *answer_of(const json_object *result, const char *solver) {
    return json_item_with(json_member(result, KEY_SOLVER_ANSWERS), KEY_SOLVER, solver);
}

// The first solver is the reference.
static tl_span right_answer(const json_object *result) {
    return json_span(json_item(json_member(result, KEY_SOLVER_ANSWERS), 0), KEY_ANSWER);
}

// The sentence of the fault that was injected, if the finding is that its answer differs.
static const char *fault_at_work(const page *out, const json_object *result) {
    const char *fault = json_string(result, KEY_INJECT);
    bool differs =
        answer_of(result, fault) && strstr(json_string(result, KEY_REASON), fault) &&
        !tl_span_equal(json_span(answer_of(result, fault), KEY_ANSWER), right_answer(result));
    return differs ? out->facts->summary(out->builtin, fault) : NULL;
}

static void add_outcome(page *out, const json_object *result, const char *count_key) {
    const char *fault = json_string(result, KEY_INJECT), *sentence = fault_at_work(out, result);
    summary_line line = {STANDING_FAILED, _("finding"), fault};
    grouped_number cases = json_grouped(result, count_key);
    g_autofree char *detail = NULL;
    if (sentence) {
        detail = string_format(_("The injected mistake is caught: %s."), sentence);
    } else if (json_member(result, KEY_REASON) || json_number(result, KEY_DISAGREEMENTS) > 0) {
        detail = string_format("%s", json_string(result, KEY_REASON));
    } else if (json_length(json_member(result, KEY_SOLVERS)) == 1) {
        line = (summary_line){STANDING_NEUTRAL, _("counted"), fault};
        detail = string_format(_("One solver ran alone, so nothing was compared. Cases: %s."),
                               cases.digits);
    } else {
        line = (summary_line){*fault ? STANDING_NEUTRAL : STANDING_PASSED, _("no finding"), fault};
        detail = string_format(*fault ? _("No case shows the injected mistake. Cases: %s.")
                                      : _("Nothing was found amiss. Cases: %s."),
                               cases.digits);
    }
    line.detail = detail;
    page_outcome(out, line);
    if (sentence)
        page_hint(out, _("How to avoid it"), out->facts->advice(out->builtin, fault));
}

static void add_answers(page *out, const json_object *result) {
    const json_object *answers = json_member(result, KEY_SOLVER_ANSWERS);
    if (json_length(answers) == 0)
        return;
    page_markup(out, "<div class=\"box\"><header>");
    page_element(out, "h4", _("The solvers' answers"));
    page_markup(out, "</header><ul class=\"answers\">");
    JSON_EACH (entry, answers) {
        bool agrees = tl_span_equal(json_span(entry, KEY_ANSWER), right_answer(result));
        page_markup(out, "<li>");
        page_element(out, "span", json_string(entry, KEY_SOLVER));
        page_element(out, agrees ? "code" : "mark", json_string(entry, KEY_ANSWER));
    }
    page_markup(out, "</ul></div>\n");
}

static void add_finding(page *out, const json_object *result) {
    if (!json_member(result, KEY_INPUT))
        return;
    tl_span input = json_span(result, KEY_INPUT),
            wrong = json_span(answer_of(result, json_string(result, KEY_INJECT)), KEY_ANSWER);
    page_markup(out, "<div class=\"boxes\">");
    page_box(out, _("Input"), input, json_string(result, KEY_SAVED));
    add_answers(out, result);
    page_markup(out, "</div>\n");
    page_hint(out, _("Likely mistake"), json_string(result, KEY_HINT));
    page_excerpt(out, _("The crash report"), json_span(result, KEY_LOG));
    g_autoptr(json_object) faults = json_object_new_array();
    json_put_string(json_put_object(faults, NULL), KEY_NAME, json_string(result, KEY_INJECT));
    if (!json_member(result, KEY_LOG)) // Telling such a case might crash as well.
        page_plays(out, _("The right answer, step by step"), input, right_answer(result),
                   fault_at_work(out, result) ? &(wrong_output){wrong, faults} : NULL);
    page_whereabouts(out, result);
}

static void add_conditions(page *out, const json_object *result) {
    g_autofree char *names = solvers_in(result);
    page_markup(out, "<dl class=\"conditions\">");
    page_fact_of(out, _("Size"), result, KEY_SIZE);
    page_fact_of(out, _("Shard"), result, KEY_SHARD);
    page_count_of(out, _("Boards"), result, KEY_BOARDS);
    page_count_of(out, _("Boards solved"), result, KEY_CLASSES);
    page_count_of(out, _("Cases"), result, KEY_CASES);
    page_count_of(out, _("Disagreements"), result, KEY_DISAGREEMENTS);
    page_fact(out, _("Search"), _("%.1f s"), json_number(result, KEY_SECONDS));
    page_fact_of(out, _("Seed"), result, KEY_SEED);
    page_fact_of(out, _("Target"), result, KEY_TARGET);
    page_count_of(out, _("Branches taken"), result, KEY_EDGES);
    page_count_of(out, _("Features"), result, KEY_FEATURES);
    if (*names)
        page_fact(out, _("Solvers"), "%s", names);
    page_markup(out, "</dl>\n");
}

void page_check(page *out, const json_object *result) {
    add_outcome(out, result, KEY_CASES);
    add_finding(out, result);
    add_conditions(out, result);
}

static void add_audited(page *out, const json_object *entry) {
    bool is_reference = strcmp(json_string(entry, KEY_ROLE), "reference") == 0;
    bool is_right = is_reference == (standing_of(entry) == STANDING_PASSED) &&
                    strcmp(verdict_in(entry), verdict_name(COMPILE_ERROR)) != 0;
    tl_span detail = telling_line(json_span(entry, KEY_DETAIL));
    page_markup(out, "<tr><td>");
    page_element(out, "strong", path_last_part(json_string(entry, KEY_PATH)));
    page_element(out, "td",
                 is_reference ? _("a reference, which must pass")
                              : _("known to be wrong, and must fail"));
    page_markup(out, "<td>");
    standing rank = is_reference ? STANDING_PASSED : STANDING_NEUTRAL;
    bool slips_through = !is_reference && standing_of(entry) == STANDING_PASSED;
    page_badge(out, is_right ? rank : STANDING_FAILED,
               slips_through ? _("not caught") : verdict_in(entry));
    page_say(out, "td", "%.*s", (int)detail.length, detail.data);
}

void page_audit(page *out, const json_object *result) {
    const json_object *programs = json_member(result, KEY_PROGRAMS),
                      *flaws = json_member(result, KEY_FLAWS),
                      *answers = json_member(result, KEY_SOLVER_ANSWERS);
    JSON_EACH (entry, flaws) {
        const char *flaw = json_text(entry);
        page_outcome(out, (summary_line){STANDING_FAILED, _("finding"), "", flaw});
        if (strchr(flaw, '\n'))
            page_excerpt(out, _("In full"), string_span(flaw));
    }
    if (json_length(flaws) == 0)
        add_outcome(out, result, KEY_CASES);
    if (!json_is_true(result, KEY_VALIDATED))
        page_element(out, "p class=\"warning\"",
                     _("There is no validator, so nothing shows whether the cases are legal."));
    page_table(out,
               (const char *[]){_("Program"), _("Role"), _("Verdict"), _("What happened"), NULL});
    JSON_EACH (entry, programs)
        add_audited(out, entry);
    page_table_end(out);
    page_markup(out, "<div class=\"boxes\">");
    if (json_member(result, KEY_INPUT))
        page_box(out, _("Input"), json_span(result, KEY_INPUT), json_string(result, KEY_SAVED));
    JSON_EACH (answer, answers)
        page_box(out, path_last_part(json_string(answer, KEY_SOLVER)),
                 json_span(answer, KEY_ANSWER), "");
    page_markup(out, "</div>\n");
    page_whereabouts(out, result);
    add_conditions(out, result);
}

static void plot_history(page *out, const json_object *history) {
    g_auto(tl_text) script = {0};
    double seconds = json_number(json_item(history, json_length(history) - 1), KEY_SECONDS);
    plot_axis_labels(&script, _("seconds"), _("features"));
    // Not translated: gnuplot's words.
    tl_text_format(
        &script,
        "set xrange [0:*]\nset yrange [0:*]\nset xtics %g\nunset key\nplot '-' with steps lt 1\n",
        plot_step(seconds));
    JSON_EACH (sample, history)
        tl_text_format(&script, "%g %g\n", json_number(sample, KEY_SECONDS),
                       json_number(sample, KEY_FEATURES));
    tl_text_add(&script, "e");
    page_plot(out, &script, 220,
              _("Fuzzing progress: the edges, answers and rule events reached so far."));
}

void page_fuzz(page *out, const json_object *result) {
    add_outcome(out, result, KEY_CASES);
    add_finding(out, result);
    if (json_length(json_member(result, KEY_HISTORY)) > 1)
        plot_history(out, json_member(result, KEY_HISTORY));
    add_conditions(out, result);
}

static void add_histogram(page *out, const json_object *answers) {
    const struct lh_entry *first = lh_table_head(json_object_get_object(answers));
    double most = 1;
    for (const struct lh_entry *entry = first; entry; entry = lh_entry_next(entry))
        most = fmax(most, json_number(answers, lh_entry_k(entry)));
    page_markup(out, "<div>");
    page_element(out, "h3", _("Boards by their answer"));
    page_markup(out, "<div class=\"histogram\">");
    for (const struct lh_entry *entry = first; entry; entry = lh_entry_next(entry)) {
        page_element(out, "span", lh_entry_k(entry));
        page_bar(out, log1p(fmax(0, json_number(answers, lh_entry_k(entry)))) / log1p(most), "");
        page_element(out, "span", json_grouped(answers, lh_entry_k(entry)).digits);
    }
    page_markup(out, "</div>");
    page_element(out, "p class=\"note\"", _("The bars are on a logarithmic scale."));
    page_markup(out, "</div>\n");
}

void page_census(page *out, const json_object *result) {
    bool by_symmetry = json_is_true(result, KEY_BY_SYMMETRY);
    add_outcome(out, result, by_symmetry ? KEY_CLASSES : KEY_BOARDS);
    if (by_symmetry)
        page_element(
            out, "p",
            _("By symmetry: one board of each class of rotations and mirror images was solved, and "
              "its answer counts for the class. The solvers were not run on the others."));
    add_finding(out, result);
    page_markup(out, "<div class=\"plays\">");
    if (json_object_is_type(json_member(result, KEY_ANSWERS), json_type_object))
        add_histogram(out, json_member(result, KEY_ANSWERS));
    if (json_member(result, KEY_DEEPEST)) {
        page_markup(out, "<div>");
        page_plays(out, _("A deepest board"), json_span(result, KEY_DEEPEST), string_span(""),
                   NULL);
        page_box(out, _("Input"), json_span(result, KEY_DEEPEST), "");
        page_markup(out, "</div>");
    }
    page_markup(out, "</div>\n");
    add_conditions(out, result);
}
