#include "report/report.h"

#include "base/memory.h"
#include "bench/comparison.h"
#include "report/sections.h"
#include "report/summary.h"
#include "system/files.h"
#include "system/language.h"

#include "report/korean/sentences.h"
#include <string.h>

typedef struct {
    const char *command, *title;
    const char *essential; // A key without which the file is damaged.
    void (*write)(page *out, const json_object *result);
} section_kind;

// In the order of the page, among results that came out alike.
static const section_kind KINDS[] = {
    {"stress", N_("Stress test"), KEY_VERDICT, page_stress},
    {"fuzz", N_("Guided stress test"), KEY_VERDICT, page_guided},
    {"hardest", N_("Hardest input"), KEY_VERDICT, page_hardest},
    {"judge", N_("Verdicts"), KEY_PROGRAMS, page_judge},
    {"check", N_("Check of a package"), KEY_ADVICE, page_package},
    {"check", N_("Check of a problem folder"), KEY_FLAWS, page_audit},
    {"check", N_("Cross-check"), KEY_CASES, page_check},
    {"fuzz", N_("Fuzzing"), KEY_CASES, page_fuzz},
    {"bench", N_("Speed"), KEY_BENCHMARKS, page_speeds},
    {"census", N_("Census"), KEY_VERDICT, page_program_census},
    {"census", N_("Census"), KEY_ANSWERS, page_census},
    {"suite", N_("Test set"), KEY_FAULTS, page_suite},
};

// The folder's own JSON files, and the manifests of suites directly under it.
static string_list list_results(const char *folder) {
    string_list paths = {0};
    g_auto(string_list) entries = {0};
    folder_list(folder, ".json", &paths);
    folder_list(folder, "", &entries);
    for (size_t i = 0; i < entries.count; i++)
        folder_list(entries.items[i], "manifest.json", &paths);

    return paths;
}

static const section_kind *kind_of(const json_object *result) {
    for (const section_kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        if (strcmp(kind->command, json_string(result, KEY_COMMAND)) == 0 &&
            json_member(result, kind->essential) && json_member(result, KEY_FORMAT_VERSION))
            return kind;
    return NULL;
}

static json_object *load_results(const char *folder, string_list *skipped) {
    g_auto(string_list) paths = list_results(folder);
    json_object *results = json_object_new_array();
    for (size_t i = 0; i < paths.count; i++) {
        tl_error damage = {0};
        const char *name = paths.items[i] + strlen(folder) + 1;
        g_autoptr(json_object) result = saved_result_load(paths.items[i], &damage);
        if (!result) {
            list_add(skipped, damage.message + strlen(folder) + 1);
        } else if (!kind_of(result)) {
            list_adopt(
                skipped,
                string_format(_("%s: is no result of tiltlab's, or lacks part of one"), name));
        } else {
            json_put_string(result, KEY_FILE, name);
            if (kind_of(result)->write == page_speeds)
                put_comparisons(result, NULL);
            json_put(results, NULL, g_steal_pointer(&result));
        }
    }
    drop_superseded_verdicts(results);
    translate_saved_sentences(results);
    return results;
}

static void write_heading(page *out) {
    const json_object *result = out->result;
    page_markup(out, "<h2>");
    page_text(out, out->kind);
    page_markup(out, ": ");
    if (json_member(result, KEY_PROGRAM)) {
        page_text(out, json_string(result, KEY_PROGRAM));
        page_markup(out, " · ");
    }
    page_problem(out);
    page_markup(out, "</h2>\n<p class=\"origin\">");
    if (json_member(result, KEY_PROBLEM_PATH))
        page_say(out, "small", _("The problem is from: %s"), json_string(result, KEY_PROBLEM_PATH));
    page_element(out, "small", json_string(result, KEY_FILE));
    page_markup(out, "</p>\n");
}

// Appends it to the text for its standing, which is known only once it is written.
static standing write_section(page *out, const section_kind *kind, const json_object *result,
                              tl_text *sections) {
    static const char *const classes[STANDING_COUNT] = {"failed", "passed", "neutral"};
    out->result = result;
    out->kind = _(kind->title);
    out->builtin = json_member(result, KEY_PROBLEM_PATH) ? "" : json_string(result, KEY_PROBLEM);
    out->section = ++out->names;

    write_heading(out);
    kind->write(out, result);
    page_elements(out, "p class=\"note\"", json_member(result, KEY_RUN_NOTES));
    standing rank = summary_end_section(out);
    tl_text_format(&sections[rank], "<section id=\"n%d\" class=\"%s\">%s</section>\n", out->section,
                   classes[rank], out->html.data);
    tl_text_truncate(&out->html, 0);
    return rank;
}

static void write_body(page *out, const json_object *results, const string_list *skipped) {
    tl_text sections[STANDING_COUNT] = {{0}};
    size_t failed = 0;
    for (const section_kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        JSON_EACH (result, results)
            if (kind_of(result) == kind)
                failed += write_section(out, kind, result, sections) == STANDING_FAILED;
    page_element(out, "h1", _("tiltlab report"));
    for (size_t i = 0; i < skipped->count; i++)
        page_say(out, "p class=\"warning\"", _("Skipped %s"), skipped->items[i]);
    page_summary(out, failed, json_length(results));
    for (standing rank = 0; rank < STANDING_COUNT; rank++) {
        page_markup(out, tl_text_string(&sections[rank]));
        tl_text_free(&sections[rank]);
        tl_text_free(&out->summary[rank]);
    }
}

static void write_page(page *out, const json_object *results, const string_list *skipped) {
    write_body(out, results, skipped);
    g_auto(tl_text) frame = {0};
    g_autofree char *path = shared_data_path("report.html");
    if (!file_read(path, &frame, out->error) || out->error->kind != TL_NO_ERROR)
        return;
    text_replace(&frame, "{{language}}", language_code());
    text_replace(&frame, "{{title}}", _("tiltlab report"));
    text_replace(&frame, "{{copied}}", _("Copied"));
    text_replace(&frame, "{{uncopied}}", _("Could not copy"));
    // The results go in last, so that nothing in them is taken for a blank.
    text_replace(&frame, "{{results}}", out->html.data);
    file_write_in(out->folder, "report.html", tl_text_span(&frame), out->error);
}

bool report_write(const char *folder, const problem_facts *facts, string_list *skipped,
                  tl_error *error) {
    if (!path_is_folder(folder))
        return TL_FAIL(error, TL_BAD_INPUT, "%s: is not a folder", folder);
    g_autoptr(json_object) results = load_results(folder, skipped);
    page out = {
        .folder = folder, .facts = facts, .gnuplot = program_find("gnuplot"), .error = error};
    if (!out.gnuplot)
        tl_error_set(error, TL_FAILURE,
                     "gnuplot is not installed; on Debian, install the package gnuplot-nox");
    else if (json_length(results) + skipped->count == 0)
        tl_error_set(error, TL_BAD_INPUT,
                     "%s: holds no results; run a command such as `check` with --out first",
                     folder);
    else
        write_page(&out, results, skipped);
    tl_text_free(&out.html);
    list_free(&out.long_texts);
    list_free(&out.long_plays);
    free(out.gnuplot);
    return error->kind == TL_NO_ERROR;
}
