#include "task/case_files.h"

#include "base/memory.h"
#include "system/files.h"

#include <string.h>
#include <strings.h>

static const char *const INPUT_ENDINGS[] = {".in", ".in.txt", NULL};
static const char *const ANSWER_ENDINGS[] = {".ans", ".out", ".ans.txt", ".out.txt", NULL};

// The length of the ending that the path has, or zero.
static size_t ending_among(const char *path, const char *const *endings) {
    for (size_t length = strlen(path); *endings; endings++)
        if (length > strlen(*endings) &&
            strcasecmp(path + length - strlen(*endings), *endings) == 0)
            return strlen(*endings);
    return 0;
}

static bool starts_among(const char *name, const char *const *starts) {
    for (; *starts; starts++)
        if (strncasecmp(name, *starts, strlen(*starts)) == 0)
            return true;
    return false;
}

char *case_file_stem(const char *path) {
    size_t ending = ending_among(path, INPUT_ENDINGS);
    if (ending == 0)
        ending = ending_among(path, (const char *[]){".txt", NULL});
    return string_format("%.*s", (int)(strlen(path) - ending), path);
}

static bool is_text_or_bare(const char *name) {
    return !strchr(name, '.') || ending_among(name, (const char *[]){".txt", ".dat", NULL});
}

static bool is_input(const char *path, bool in_package) {
    const char *name = path_last_part(path);
    bool meant_for_validators = starts_among(
        path, (const char *[]){"data/invalid_", "data/valid_output/", "data/bad/", NULL});
    if (name[0] == '.' || (in_package && meant_for_validators) ||
        ending_among(name, ANSWER_ENDINGS))
        return false;
    return ending_among(name, INPUT_ENDINGS) ||
           (string_starts_with(name, "testcase") && is_text_or_bare(name));
}

static bool looks_like_a_case(const char *path) {
    static const char *const endings[] = {".inp", ".input", ".output", ".answer", ".a", ".sol",
                                          ".res", ".ok",    ".prob",   ".zip",    NULL};
    static const char *const starts[] = {"input", "output", "answer", "expected", "sample", NULL};
    const char *name = path_last_part(path);
    if (strcmp(name, "a.out") == 0)
        return false;
    if (ending_among(name, INPUT_ENDINGS) || ending_among(name, ANSWER_ENDINGS) ||
        ending_among(name, endings) || strcasestr(name, ".in."))
        return true;
    bool numbered = strpbrk(name, "0123456789") != NULL;
    bool bare = starts_among(name, (const char *[]){"in.", "out.", "ans.", NULL});
    return is_text_or_bare(name) && (numbered || bare || starts_among(name, starts));
}

// The place of the input's answer, or the length of the list.
static size_t find_answer(const string_list *paths, const char *input) {
    char *stem = case_file_stem(input);
    size_t found = paths->count, length = strlen(stem);
    for (const char *const *ending = ANSWER_ENDINGS; *ending && found == paths->count; ending++)
        for (size_t i = 0; i < paths->count && found == paths->count; i++)
            if (strncmp(paths->items[i], stem, length) == 0 &&
                strcasecmp(paths->items[i] + length, *ending) == 0)
                found = i;
    free(stem);
    return found;
}

void case_files_sort(const string_list *paths, case_files *found) {
    bool in_package = list_holds(paths, "problem.yaml");
    bool *used = tl_allocate(paths->count + 1, sizeof *used);
    for (size_t i = 0; i < paths->count; i++) {
        if (!is_input(paths->items[i], in_package))
            continue;
        size_t answer = find_answer(paths, paths->items[i]);
        list_add(&found->inputs, paths->items[i]);
        list_add(&found->answers, answer < paths->count ? paths->items[answer] : "");
        used[i] = used[answer] = true;
    }
    for (size_t i = 0; i < paths->count; i++)
        if (!used[i] && looks_like_a_case(paths->items[i]))
            list_add(&found->unused, paths->items[i]);
    free(used);
}

void case_files_free(case_files *found) {
    list_free(&found->inputs);
    list_free(&found->answers);
    list_free(&found->unused);
}
