#include "problem/formats/folder/layout.h"

#include "base/memory.h"
#include "problem/formats/folder/metadata.h"
#include "problem/tests/case_files.h"
#include "system/files.h"
#include "system/folders/walk.h"

#include "problem/tests/samples.h"
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const struct {
    const char *start;
    program_role role;
} NAMES[] = {
    {"correct", ROLE_REFERENCE},    {"reference", ROLE_REFERENCE},
    {"brute", ROLE_REFERENCE},      {"generator", ROLE_GENERATOR},
    {"gen.", ROLE_GENERATOR},       {"singlegen", ROLE_SINGLE_GENERATOR},
    {"validator.", ROLE_VALIDATOR}, {"checker.", ROLE_CHECKER},
    {"rejected", ROLE_KNOWN_WRONG},
};

// The endings of what a compiler, an editor or a run leaves beside a source.
static const char *const BY_PRODUCTS[] = {
    ".o",   ".obj", ".exe", ".class", ".jar", ".pyc", ".h",    ".hpp", ".in",  ".out",
    ".ans", ".txt", ".log", ".md",    ".pdf", ".bak", ".orig", "~",    ".bin", ":Zone.Identifier",
    NULL};
// Beside programs, a subfolder of any other name may be another problem's.
static const char *const CASE_FOLDERS[] = {"data",      "test",   "tests",   "cases",
                                           "testcases", "sample", "samples", NULL};

// Returns ROLE_COUNT for a file that has no role. Java wants capitals, so letter case is free.
static program_role role_of(const char *name) {
    g_autofree char *dotted = string_format("%s.", name);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strncasecmp(dotted, NAMES[i].start, strlen(NAMES[i].start)) == 0)
            return NAMES[i].role;
    return ROLE_COUNT;
}

bool layout_marks_a_problem(const char *name) {
    return strcmp(name, METADATA_NAME) == 0 || ending_among(name, (const char *[]){".in", NULL}) ||
           (role_of(name) == ROLE_REFERENCE && path_is_source(name));
}

// An executable beside a source of its role was probably built from that, and may be stale.
static void sort_programs(const string_list *paths, problem_model *problem) {
    string_list executables[ROLE_COUNT] = {{0}};
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i], *name = path_last_part(path);
        program_role role = role_of(name);
        if (role == ROLE_COUNT || path_is_folder(path) || ending_among(name, BY_PRODUCTS))
            continue;
        if (path_is_source(name))
            list_add(&problem->programs[role], path);
        else if (access(path, X_OK) == 0 && (!strchr(name, '.') || g_str_has_suffix(name, ".sh")))
            list_add(&executables[role], path);
        else if (strchr(name, '.'))
            list_add(&problem->unusable[role], path);
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (problem->programs[role].count == 0)
            list_add_all(&problem->programs[role], executables[role].items);
        list_free(&executables[role]);
    }
}

static bool has_programs(const problem_model *problem) {
    return problem->programs[ROLE_REFERENCE].count + problem->programs[ROLE_GENERATOR].count > 0;
}

static void list_subfolder(const char *path, string_list *names, tl_error *error) {
    g_auto(string_list) inside = {0};
    folder_walk(path, &inside, error);
    for (size_t i = 0; i < inside.count; i++)
        list_adopt(names, string_format("%s/%s", path_last_part(path), inside.items[i]));
}

static void find_cases(const char *folder, const string_list *paths, problem_model *problem,
                       tl_error *error) {
    g_auto(string_list) names = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = path_last_part(paths->items[i]);
        bool is_stated_answer =
            role_of(name) == ROLE_SINGLE_GENERATOR && g_str_has_suffix(name, ".out");
        if (!path_is_folder(paths->items[i]) && !is_stated_answer)
            list_add(&names, name);
    }
    for (size_t i = 0; i < paths->count; i++)
        if (path_is_folder(paths->items[i]) &&
            (!has_programs(problem) ||
             rank_among(string_span(path_last_part(paths->items[i])), CASE_FOLDERS)))
            list_subfolder(paths->items[i], &names, error);
    g_auto(case_files) files = {0};
    case_files_sort(&names, has_programs(problem) ? BESIDE_PROGRAMS : ON_THEIR_OWN, &files);
    for (size_t i = 0; i < files.inputs.count; i++) {
        g_autofree char *input = string_format("%s/%s", folder, files.inputs.items[i]),
                        *answer = string_format("%s/%s", folder, files.answers.items[i]);
        problem_add_test(problem, input, *files.answers.items[i] ? answer : NULL,
                         path_names_a_sample(files.inputs.items[i]) ? GROUP_SAMPLE : GROUP_SECRET);
    }
    for (size_t i = 0; i < files.unused.count; i++) {
        g_autofree char *path = string_format("%s/%s", folder, files.unused.items[i]);
        list_adopt(&problem->notes, case_file_unused_note(path));
    }
}

bool layout_read(const char *folder, problem_model *problem, tl_error *error) {
    if (access(folder, R_OK | X_OK) != 0)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: cannot read the folder", folder);
    g_auto(string_list) paths = {0};
    folder_list(folder, "", &paths);
    sort_programs(&paths, problem);
    find_cases(folder, &paths, problem, error);
    return error->kind == TL_NO_ERROR;
}
