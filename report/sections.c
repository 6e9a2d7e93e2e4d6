// The report's sections on searches, verdicts and suites.
#include "report/page.h"

#include <string.h>

static void fact(page *out, const char *label, const json_object *result, const char *key) {
    json_object *value = json_member(result, key);
    if (!value)
        return;
    page_markup(out, "<div>");
    page_element(out, "dt", label);
    if (json_object_is_type(value, json_type_double))
        tl_text_format(&out->html, "<dd>%.2f</dd>", json_number(result, key));
    else
        page_element(out, "dd", json_object_get_string(value));
    page_markup(out, "</div>");
}

static void facts(page *out, const json_object *result, const char *const *keys) {
    page_markup(out, "<dl>");
    for (; *keys; keys++)
        fact(out, *keys, result, *keys);
    page_markup(out, "</dl>\n");
}

static void block(page *out, const char *title, const char *tag, const char *text) {
    if (*text) {
        page_element(out, "h3", title);
        page_element(out, tag, text);
    }
}

static const char *verdict_of(const json_object *entry) {
    return json_member(entry, KEY_VERDICT) ? json_string(entry, KEY_VERDICT) : "not judged";
}

static void solver_finding(page *out, const json_object *result) {
    if (!json_member(result, KEY_FLAWS))
        block(out, "Finding", "p", json_string(result, KEY_REASON));
    json_object *answers = json_member(result, KEY_SOLVER_ANSWERS);
    if (json_length(answers)) {
        page_table(out, "Solver|Answer");
        for (size_t i = 0; i < json_length(answers); i++) {
            page_markup(out, "<tr>");
            page_element(out, "td", json_string(json_item(answers, i), KEY_SOLVER));
            page_element(out, "td", json_string(json_item(answers, i), KEY_ANSWER));
        }
        page_table_end(out);
    }
    page_case(out, json_string(result, KEY_INPUT), json_member(result, KEY_STORY));
    block(out, "Report", "pre", json_string(result, KEY_LOG));
    block(out, "Repeat it", "pre", json_string(result, KEY_REPEAT));
}

// Of a problem folder: how its own programs fared, and what is amiss.
static void audit(page *out, const json_object *result) {
    const json_object *programs = json_member(result, KEY_PROGRAMS),
                      *flaws = json_member(result, KEY_FLAWS);
    page_table(out, "Program|Role|Verdict");
    for (size_t i = 0; i < json_length(programs); i++) {
        const json_object *entry = json_item(programs, i);
        page_markup(out, "<tr>");
        page_element(out, "td", json_string(entry, KEY_PATH));
        page_element(out, "td", json_string(entry, KEY_ROLE));
        page_element(out, "td", verdict_of(entry));
    }
    page_table_end(out);
    for (size_t i = 0; i < json_length(flaws); i++)
        if (json_item(flaws, i))
            block(out, "Finding", "p", json_object_get_string(json_item(flaws, i)));
}

void page_check(page *out, const json_object *result) {
    facts(out, result,
          (const char *[]){KEY_CASES, KEY_DISAGREEMENTS, KEY_SECONDS, KEY_SEED, KEY_INJECT, NULL});
    if (json_member(result, KEY_FLAWS))
        audit(out, result);
    solver_finding(out, result);
}

void page_fuzz(page *out, const json_object *result) {
    facts(out, result,
          (const char *[]){KEY_TARGET, KEY_CASES, KEY_DISAGREEMENTS, KEY_EDGES, KEY_FEATURES,
                           KEY_SECONDS, KEY_SEED, KEY_INJECT, NULL});
    json_object *history = json_member(result, KEY_HISTORY);
    if (json_length(history) > 1) {
        tl_text script = {0};
        tl_text_add(&script, "set xlabel 'seconds'\nset ylabel 'features'\nset yrange [0:*]\nunset "
                             "key\nplot '-' with steps lt 1\n");
        for (size_t i = 0; i < json_length(history); i++)
            tl_text_format(&script, "%g %g\n", json_number(json_item(history, i), KEY_SECONDS),
                           json_number(json_item(history, i), KEY_FEATURES));
        tl_text_add(&script, "e");
        page_plot(out, &script, 240,
                  "Fuzzing progress: the edges, answers and rule events reached so far.", NULL);
    }
    solver_finding(out, result);
}

void page_census(page *out, const json_object *result) {
    facts(out, result,
          (const char *[]){KEY_SIZE, KEY_SHARD, KEY_BOARDS, KEY_CLASSES, KEY_DISAGREEMENTS,
                           KEY_SECONDS, NULL});
    if (json_object_get_boolean(json_member(result, KEY_BY_SYMMETRY)))
        page_element(
            out, "p",
            "By symmetry: one board of each class of rotations and mirror images was solved, and "
            "its answer counts for the class. The solvers were not run on the others.");
    json_object *answers = json_member(result, KEY_ANSWERS);
    if (json_object_is_type(answers, json_type_object) && json_object_object_length(answers) > 0) {
        tl_text script = {0};
        tl_text_add(&script, "set xlabel 'answer'\nset ylabel 'boards'\nset logscale y\nset yrange "
                             "[0.5:*]\nset boxwidth 0.8\n"
                             "set xtics font ',10'\nset offsets 0.6,0.6,0,0\nunset key\nplot '-' "
                             "using 0:2:xtic(1) with boxes lt 1\n");
        for (const struct lh_entry *entry = lh_table_head(json_object_get_object(answers)); entry;
             entry = lh_entry_next(entry)) {
            plot_label(&script, lh_entry_k(entry));
            tl_text_format(&script, " %g\n", json_number(answers, lh_entry_k(entry)));
        }
        tl_text_add(&script, "e");
        page_plot(out, &script, 260, "Answers by count, on a logarithmic scale.", NULL);
    }
    if (json_member(result, KEY_DEEPEST))
        page_element(out, "h3", "A deepest board");
    page_case(out, json_string(result, KEY_DEEPEST), json_member(result, KEY_DEEPEST_STORY));
    solver_finding(out, result);
}

void page_stress(page *out, const json_object *result) {
    facts(out, result,
          (const char *[]){KEY_PROGRAM, KEY_VERDICT, KEY_CASES, KEY_SECONDS, KEY_SEED, NULL});
    block(out, "What went wrong", "pre", json_string(result, KEY_DETAIL));
    block(out, "Likely mistake", "p", json_string(result, KEY_HINT));
    json_object *remarks = json_member(result, KEY_REMARKS);
    for (size_t i = 0; i < json_length(remarks); i++)
        if (json_item(remarks, i))
            page_element(out, "pre", json_object_get_string(json_item(remarks, i)));
    bool is_long = json_member(result, KEY_GOT_EXCERPT);
    block(out, is_long ? "Expected, around the first difference" : "Expected", "pre",
          json_string(result, is_long ? KEY_EXPECTED_EXCERPT : KEY_EXPECTED));
    block(out, "Got", "pre", json_string(result, is_long ? KEY_GOT_EXCERPT : KEY_GOT));
    block(out, "Standard error", "pre", json_string(result, KEY_STDERR));
    if (json_member(result, KEY_INPUT))
        page_element(out, "h3", "Input");
    page_case(out, json_string(result, KEY_INPUT), json_member(result, KEY_STORY));
    block(out, "Why that answer is wrong", "pre", json_string(result, KEY_YOUR_PLAY));
    block(out, "Repeat it", "pre", json_string(result, KEY_REPEAT));
}

void page_guided(page *out, const json_object *result) {
    page_stress(out, result);
    json_object *lines = json_member(result, KEY_UNREACHED);
    if (json_length(lines) == 0)
        return;
    page_table(out, "Line|Reached by no traced run");
    for (size_t i = 0; i < json_length(lines); i++) {
        tl_text_format(&out->html, "<tr><td>%.0f", json_number(json_item(lines, i), KEY_LINE));
        page_element(out, "td", json_string(json_item(lines, i), KEY_TEXT));
    }
    page_table_end(out);
}

void page_hardest(page *out, const json_object *result) {
    facts(out, result,
          (const char *[]){KEY_PROGRAM, KEY_VERDICT, KEY_STEPS, KEY_TYPICAL_STEPS, KEY_STEPS_OF,
                           KEY_STEPS_CUT_SHORT, KEY_CPU_SECONDS, KEY_TIME_LIMIT, KEY_PEAK_BYTES,
                           KEY_SEED, NULL});
    block(out, "What went wrong", "pre", json_string(result, KEY_DETAIL));
    page_case(out, json_string(result, KEY_INPUT), NULL);
}

void page_judge(page *out, const json_object *result) {
    json_object *programs = json_member(result, KEY_PROGRAMS);
    page_table(out, "Program|Verdict|Passed|Worst time|Peak memory|First failure");
    for (size_t i = 0; i < json_length(programs); i++) {
        const json_object *entry = json_item(programs, i);
        page_markup(out, "<tr>");
        page_element(out, "td", json_string(entry, KEY_PATH));
        page_element(out, "td", verdict_of(entry));
        tl_text_format(&out->html, "<td>%.0f/%.0f<td>%.3f s<td>%.1f MB",
                       json_number(entry, KEY_CASES), json_number(result, KEY_SUITE_CASES),
                       json_number(entry, KEY_WORST_SECONDS),
                       json_number(entry, KEY_PEAK_BYTES) / (1 << 20));
        page_element(out, "td", json_string(entry, KEY_FIRST_FAILURE));
    }
    page_table_end(out);
}

static bool catches(const json_object *entry, const char *fault) {
    json_object *names = json_member(entry, KEY_CATCHES);
    for (size_t i = 0; i < json_length(names); i++)
        if (json_item(names, i) && strcmp(json_object_get_string(json_item(names, i)), fault) == 0)
            return true;
    return false;
}

void page_suite(page *out, const json_object *result) {
    json_object *cases = json_member(result, KEY_CASES), *faults = json_member(result, KEY_FAULTS);
    page_element(out, "p",
                 "Which case catches which fault: one mark a case, smallest first. Point at a mark "
                 "for its name.");
    page_table(out, "Fault|Killers|Cases");
    for (size_t i = 0; i < json_length(faults); i++) {
        const char *fault = json_string(json_item(faults, i), KEY_NAME);
        page_markup(out, "<tr>");
        page_element(out, "td", fault);
        tl_text_format(
            &out->html,
            "<td>%.0f<td class=\"strip\"><svg viewBox=\"0 0 %zu 1\" preserveAspectRatio=\"none\">",
            json_number(json_item(faults, i), KEY_KILLERS), json_length(cases));
        for (size_t place = 0; place < json_length(cases); place++) {
            if (!catches(json_item(cases, place), fault))
                continue;
            tl_text_format(&out->html, "<rect x=\"%zu\" width=\".8\" height=\"1\">", place);
            page_element(out, "title", json_string(json_item(cases, place), KEY_NAME));
            page_markup(out, "</rect>");
        }
        page_markup(out, "</svg>\n");
    }
    page_table_end(out);
}
