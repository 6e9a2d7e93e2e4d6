#include "problem/formats/folder/reader.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "problem/formats/folder/layout.h"
#include "problem/formats/folder/metadata.h"
#include "system/files.h"

#include <string.h>

enum {
    DEFAULT_SECONDS = 2,
    DEFAULT_MEGABYTES = 512,
    MEGABYTES_OF_TESTCASE_AC = 256,
    OUTPUT_BYTES = 32 << 20
};
// A process here needs this much before it has done anything.
enum { LEAST_MEGABYTES = 8 };

static void follow_tag(const char *tag, program_request *request) {
    static const struct {
        const char *tag, *language, *standard;
    } known[] = {
        {"cpp23", "c++", "c++23"}, {"cpp20", "c++", "c++20"}, {"cpp17", "c++", "c++17"},
        {"cpp14", "c++", "c++14"}, {"c11", "c", "c11"},       {"c99", "c", "c99"},
        {"python3", "python"},     {"pypy3", "pypy"},         {"nodejs", "javascript"},
        {"golang", "go"},          {"rust2021", "rust"},      {"csharp", "c#"},
    };
    request->language = tag;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(known[i].tag, tag) == 0) {
            request->language = known[i].language;
            request->standard = known[i].standard;
        }
    }
}

static void advise_build(const problem_model *problem, program_request *request) {
    if (path_has_ending(request->path, ".cpp"))
        request->standard = "c++23";
    for (size_t i = 0; i < problem->tagged_files.count; i++)
        if (strcmp(problem->tagged_files.items[i], path_last_part(request->path)) == 0 &&
            problem_folder_holds(problem, request->path))
            follow_tag(problem->language_tags.items[i], request);
}

void folder_set_defaults(problem_model *problem) {
    problem->seconds = DEFAULT_SECONDS;
    problem->megabytes = DEFAULT_MEGABYTES;
    problem->output_bytes = OUTPUT_BYTES;
    problem->compared.rule = COMPARE_LINES;
    problem->advise_build = advise_build;
}

// NULL if there is none. The caller frees it.
static char *file_in(const char *folder, const char *name) {
    g_autofree char *path = string_format("%s/%s", folder, name);
    return path_exists(path) ? g_steal_pointer(&path) : NULL;
}

// The default comparisons of Kattis, Polygon and Library Checker all go by tokens.
static bool is_package(const char *folder) {
    g_autofree char *kattis = file_in(folder, "problem.yaml"),
                    *polygon = file_in(folder, "problem.xml"),
                    *library_checker = file_in(folder, "info.toml");
    return kattis || polygon || library_checker;
}

static void take_settings(const problem_metadata *metadata, const char *folder,
                          problem_model *problem) {
    if (metadata->exists) {
        problem->megabytes = MEGABYTES_OF_TESTCASE_AC;
        problem->compared.rule = COMPARE_TOKENS_OR_DRAWING;
    } else if (is_package(folder)) {
        problem->compared.rule = COMPARE_TOKENS;
    }
    if (metadata->seconds > 0)
        problem->seconds = metadata->seconds;
    if (metadata->megabytes)
        problem->megabytes = greater(metadata->megabytes, LEAST_MEGABYTES);
    if (metadata->has_many_answers)
        problem->asks_for_a_checker = file_in(folder, METADATA_NAME);
    problem->title = g_strdup(metadata->title);
    problem->has_no_input = metadata->has_no_input;
    list_add_all(&problem->tagged_files, metadata->coded_files.items);
    list_add_all(&problem->language_tags, metadata->codes.items);
    list_add_all(&problem->notes, metadata->notes.items);
}

bool folder_read(const char *folder, problem_model *problem, tl_error *error) {
    g_auto(problem_metadata) metadata = {0};
    if (!layout_read(folder, problem, error) || !metadata_read(folder, &metadata, error))
        return false;
    folder_set_defaults(problem);
    take_settings(&metadata, folder, problem);
    problem->statement = file_in(folder, "problem.en.tex");
    return true;
}
