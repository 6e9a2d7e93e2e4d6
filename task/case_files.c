#include "task/case_files.h"

#include "base/memory.h"
#include "system/files.h"

#include <string.h>
#include <strings.h>

static const char *const ANSWER_MARKS[] = {".ans", ".out", ".output", NULL};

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

// Where one of the marks stands in the file's name, with nothing after it but ".txt" or a number.
static const char *find_mark(const char *path, const char *const *marks, const char **rest) {
    for (const char *dot = path_last_part(path); *dot && (dot = strchr(dot + 1, '.'));) {
        for (const char *const *mark = marks; *mark; mark++) {
            if (strncasecmp(dot, *mark, strlen(*mark)) != 0)
                continue;
            *rest = dot + strlen(*mark);
            const char *digits = *rest + (**rest == '.');
            if (strcasecmp(*rest, ".txt") == 0 || digits[strspn(digits, "0123456789")] == '\0')
                return dot;
        }
    }
    *rest = "";
    return NULL;
}

static const char *find_input_mark(const char *path, const char **rest) {
    return find_mark(path, (const char *[]){".in", ".inp", ".input", NULL}, rest);
}

static bool is_answer(const char *path) {
    const char *rest = NULL;
    return find_mark(path, ANSWER_MARKS, &rest) != NULL;
}

static const char *number_in(const char *rest) {
    return strcasecmp(rest, ".txt") == 0 ? "" : rest;
}

char *case_file_stem(const char *path) {
    const char *rest = NULL, *mark = find_input_mark(path, &rest);
    size_t length = mark ? (size_t)(mark - path)
                         : strlen(path) - ending_among(path, (const char *[]){".txt", NULL});
    return string_format("%.*s%s", (int)length, path, number_in(rest));
}

char *case_file_unused_note(const char *path) {
    return string_format(
        "%s looks like a case, but is not used; cases are NAME.in with NAME.ans or NAME.out", path);
}

// A folder of tiltlab's own results may well lie among the cases.
static bool is_among_results(const char *path) {
    char *rooted = string_format("/%s", path);
    bool among = strstr(rooted, "/tiltlab-out/") || strstr(rooted, "/problem-faults/");
    free(rooted);
    return among;
}

static bool is_text_or_bare(const char *name) {
    return !strchr(name, '.') || ending_among(name, (const char *[]){".txt", ".dat", NULL});
}

static bool is_input(const char *path, bool in_package) {
    const char *name = path_last_part(path);
    bool meant_for_validators = starts_among(
        path, (const char *[]){"data/invalid_", "data/valid_output/", "data/bad/", NULL});
    if (name[0] == '.' || (in_package && meant_for_validators) || is_answer(name) ||
        is_among_results(path))
        return false;
    const char *rest = NULL;
    return find_input_mark(name, &rest) ||
           (string_starts_with(name, "testcase") && is_text_or_bare(name));
}

static bool looks_like_a_case(const char *path) {
    static const char *const endings[] = {".answer", ".a",    ".sol", ".res",
                                          ".ok",     ".prob", ".zip", NULL};
    static const char *const starts[] = {"input", "output", "answer", "expected", "sample", NULL};
    const char *name = path_last_part(path), *rest = NULL;
    if (strcmp(name, "a.out") == 0 || is_among_results(path))
        return false;
    if (find_input_mark(name, &rest) || is_answer(name) || ending_among(name, endings) ||
        strcasestr(name, ".in."))
        return true;
    bool numbered = strpbrk(name, "0123456789") != NULL;
    bool bare = starts_among(name, (const char *[]){"in.", "out.", "ans.", NULL});
    return is_text_or_bare(name) && (numbered || bare || starts_among(name, starts));
}

// The place of the input's answer, or the length of the list.
static size_t find_answer(const string_list *paths, const char *input) {
    char *stem = case_file_stem(input);
    size_t found = paths->count;
    for (const char *const *wanted = ANSWER_MARKS; *wanted && found == paths->count; wanted++) {
        for (size_t i = 0; i < paths->count && found == paths->count; i++) {
            const char *path = paths->items[i], *rest = NULL;
            const char *mark = find_mark(path, (const char *[]){*wanted, NULL}, &rest);
            size_t length = mark ? (size_t)(mark - path) : 0;
            if (mark && strncmp(path, stem, length) == 0 &&
                strcmp(stem + length, number_in(rest)) == 0)
                found = i;
        }
    }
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
