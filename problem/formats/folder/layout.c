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

// Returns ROLE_COUNT for a file that has no role. Java wants capitals, so letter case is free.
static program_role role_of(const char *name) {
    g_autofree char *dotted = string_format("%s.", name);
    program_role role = ROLE_COUNT;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strncasecmp(dotted, NAMES[i].start, strlen(NAMES[i].start)) == 0)
            role = NAMES[i].role;
    return role;
}

bool path_has_ending(const char *path, const char *ending) {
    size_t length = strlen(path), wanted = strlen(ending);
    return length >= wanted && strcasecmp(path + length - wanted, ending) == 0;
}

bool layout_marks_a_problem(const char *name) {
    return strcmp(name, METADATA_NAME) == 0 || path_has_ending(name, ".in") ||
           (role_of(name) == ROLE_REFERENCE && path_is_source(name));
}

// What a compiler, an editor or a run leaves beside a source.
static bool is_by_product(const char *name) {
    static const char *const endings[] = {".o",   ".obj",  ".exe", ".class", ".jar",
                                          ".pyc", ".h",    ".hpp", ".in",    ".out",
                                          ".ans", ".txt",  ".log", ".md",    ".pdf",
                                          ".bak", ".orig", "~",    ".bin",   ":Zone.Identifier"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_has_ending(name, endings[i]))
            return true;
    return false;
}

// An executable beside a source of its role was probably built from that, and may be stale.
static void sort_programs(const string_list *paths, problem_model *problem) {
    string_list executables[ROLE_COUNT] = {{0}};
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i], *name = path_last_part(path);
        program_role role = role_of(name);
        if (role == ROLE_COUNT || path_is_folder(path) || is_by_product(name))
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

// Beside programs, a subfolder of any other name may be another problem's.
static bool is_for_cases(const char *name) {
    static const char *const names[] = {"data",      "test",   "tests",  "cases",
                                        "testcases", "sample", "samples"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(name, names[i]) == 0)
            return true;
    return false;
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
            (!has_programs(problem) || is_for_cases(path_last_part(paths->items[i]))))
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
