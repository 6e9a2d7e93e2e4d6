#include "problem/formats/folder/reader.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "problem/formats/folder/layout.h"
#include "problem/formats/folder/metadata.h"
#include "system/files.h"

#include "problem/formats/folder/cph.h"
#include "problem/tests/case_files.h"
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
    if (ending_among(request->path, (const char *[]){".cpp", NULL}))
        request->standard = "c++23";
    for (size_t i = 0; i < problem->tagged_files.count; i++)
        if (strcmp(problem->tagged_files.items[i], path_last_part(request->path)) == 0 &&
            problem_folder_holds(problem, request->path))
            follow_tag(problem->language_tags.items[i], request);
}

void folder_set_defaults(problem_model *problem) {
    problem->seconds = problem->seconds > 0 ? problem->seconds : DEFAULT_SECONDS;
    problem->megabytes =
        problem->megabytes ? greater(problem->megabytes, LEAST_MEGABYTES) : DEFAULT_MEGABYTES;
    problem->output_bytes = OUTPUT_BYTES;
    problem->compared.rule = COMPARE_LINES;
    problem->advise_build = advise_build;
}

static bool has_file(const char *folder, const char *name) {
    g_autofree char *path = string_format("%s/%s", folder, name);
    return path_exists(path);
}

bool folder_read(const char *folder, problem_model *problem, tl_error *error) {
    if (!cph_read(folder, problem, error) || !layout_read(folder, problem, error) ||
        !metadata_read(folder, problem, error))
        return false;
    bool has_metadata = has_file(folder, METADATA_NAME);
    if (has_metadata && !problem->megabytes)
        problem->megabytes = MEGABYTES_OF_TESTCASE_AC;
    comparison_rule stated = problem->compared.rule;
    folder_set_defaults(problem);
    if (has_metadata)
        problem->compared.rule = stated == COMPARE_AS_USUAL ? COMPARE_TOKENS_OR_DRAWING : stated;
    if (has_file(folder, "problem.en.tex"))
        problem->statement = string_format("%s/problem.en.tex", folder);
    return true;
}
