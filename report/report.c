#include "report/report.h"

#include "base/memory.h"
#include "report/page.h"
#include "system/files.h"

#include <string.h>

typedef struct {
    const char *command, *title;
    const char *essential; // A key without which the file is damaged.
    void (*write)(page *out, const json_object *result);
} section_kind;

// In the order of the page: findings before figures.
static const section_kind KINDS[] = {
    {"stress", "Stress test", KEY_VERDICT, page_stress},
    {"fuzz", "Guided stress test", KEY_VERDICT, page_guided},
    {"judge", "Verdicts", KEY_PROGRAMS, page_judge},
    {"check", "Cross-check", KEY_CASES, page_check},
    {"fuzz", "Fuzzing", KEY_CASES, page_fuzz},
    {"bench", "Speed", KEY_BENCHMARKS, page_speeds},
    {"hardest", "Hardest input", KEY_VERDICT, page_hardest},
    {"census", "Census", KEY_ANSWERS, page_census},
    {"suite", "Test set", KEY_FAULTS, page_suite},
};

// The folder's own JSON files, and the manifests of suites directly under it.
static string_list list_results(const char *folder) {
    string_list paths = {0}, entries = {0};
    folder_list(folder, ".json", &paths);
    folder_list(folder, "", &entries);
    for (size_t i = 0; i < entries.count; i++)
        folder_list(entries.items[i], "manifest.json", &paths);
    list_free(&entries);
    return paths;
}

static const section_kind *kind_of(const json_object *result) {
    for (const section_kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        if (strcmp(kind->command, json_string(result, KEY_COMMAND)) == 0 &&
            json_member(result, kind->essential) && json_member(result, KEY_FORMAT_VERSION))
            return kind;
    return NULL;
}

json_object *report_load(const char *folder, string_list *skipped) {
    string_list paths = list_results(folder);
    json_object *results = json_object_new_array();
    for (size_t i = 0; i < paths.count; i++) {
        tl_error damage = {0};
        const char *name = paths.items[i] + strlen(folder) + 1;
        json_object *result = json_load(paths.items[i], &damage);
        if (kind_of(result)) {
            json_put_string(result, KEY_FILE, name);
            json_put(results, NULL, result);
            continue;
        }
        if (result)
            list_adopt(skipped,
                       string_format("%s: is no result of tiltlab's, or lacks part of one", name));
        else
            list_add(skipped, damage.message + strlen(folder) + 1);
        json_object_put(result);
    }
    list_free(&paths);
    return results;
}

static void write_heading(page *out, const section_kind *kind, const json_object *result) {
    tl_text_format(&out->html, "%s: ", kind->title);
    page_text(out, json_string(result, KEY_PROBLEM));
    if (json_member(result, KEY_TITLE)) {
        page_markup(out, ", ");
        page_text(out, json_string(result, KEY_TITLE));
    }
    page_markup(out, " <small>");
    page_text(out, json_string(result, KEY_FILE));
    page_markup(out, "</small>");
}

static void write_sections(page *out, const json_object *results, bool only_links) {
    for (const section_kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        for (size_t i = 0; i < json_length(results); i++) {
            const json_object *result = json_item(results, i);
            if (kind_of(result) != kind)
                continue;
            tl_text_format(&out->html,
                           only_links ? "<li><a href=\"#r%zu\">" : "<section id=\"r%zu\"><h2>", i);
            write_heading(out, kind, result);
            if (only_links) {
                bool has_finding =
                    json_member(result, KEY_STEPS)
                        ? json_member(result, KEY_DETAIL) != NULL
                        : json_member(result, KEY_INPUT) || json_member(result, KEY_REASON);
                page_markup(out, has_finding ? "</a> <b>finding</b>\n" : "</a>\n");
                continue;
            }
            page_markup(out, "</h2>\n");
            kind->write(out, result);
            page_markup(out, "</section>\n");
        }
    }
}

static bool write_page(page *out, const json_object *results, const string_list *skipped) {
    page_markup(out, "<nav><ul>\n");
    write_sections(out, results, true);
    page_markup(out, "</ul></nav>\n");
    for (size_t i = 0; i < skipped->count; i++) {
        page_markup(out, "<p class=\"skipped\">Skipped ");
        page_text(out, skipped->items[i]);
        page_markup(out, "</p>\n");
    }
    write_sections(out, results, false);
    tl_text frame = {0};
    char *path = shared_data_path("report.html");
    if (file_read(path, &frame, out->error) && out->error->kind == TL_NO_ERROR) {
        text_replace(&frame, "<!-- results -->", out->html.data);
        file_write_in(out->folder, "report.html", tl_text_span(&frame), out->error);
    }
    free(path);
    tl_text_free(&frame);
    return out->error->kind == TL_NO_ERROR;
}

bool report_write(const char *folder, const json_object *results, const string_list *skipped,
                  tl_error *error) {
    if (!path_is_folder(folder))
        return TL_FAIL(error, TL_BAD_INPUT, "%s: is not a folder", folder);
    page out = {.folder = folder, .gnuplot = program_find("gnuplot"), .error = error};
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
    free(out.gnuplot);
    return error->kind == TL_NO_ERROR;
}
