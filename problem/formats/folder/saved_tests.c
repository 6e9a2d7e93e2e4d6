#include "problem/formats/folder/saved_tests.h"

#include "problem/formats/folder/behaviour.h"
#include "problem/formats/folder/names.h"
#include "problem/tests/case_files.h"
#include "problem/tests/name_words.h"
#include "problem/tests/pasted.h"
#include "problem/tests/samples.h"
#include "system/folders/walk.h"

#include "problem/tests/added.h"
#include <string.h>

// Not translated: the names of folders.
// Beside programs, a subfolder of any other name may be another problem's.
static const char *const CASE_FOLDERS[] = {"data",      "test",   "tests",   "cases",
                                           "testcases", "sample", "samples", NULL};
// Not translated: likewise.
static const char *const SAMPLE_FOLDERS[] = {"example", "examples", "예제", "in",
                                             "input",   "inputs",   "out",  "output",
                                             "outputs", "testcase", NULL};

enum { MOST_NOTES_BESIDE_PROGRAM = 3 };

typedef struct {
    const char *folder;
    const neighbours *around;
    problem_model *problem;
    bool has_programs, makes_cases;
    tl_error *error;
} test_search;

static void look_at_company(test_search *state, const string_list *paths) {
    const problem_model *problem = state->problem;
    bool has_everyday[ROLE_COUNT + 1] = {0};
    state->makes_cases = problem_program(problem, ROLE_GENERATOR);
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = path_last_part(paths->items[i]);
        state->makes_cases |= strcmp(name, "input.spec") == 0;
        if (path_is_source(name))
            has_everyday[role_by_everyday_name(name, &(string_list){0}).role] = true;
    }
    state->has_programs = problem->lies_beside_program || state->makes_cases ||
                          problem_program(problem, ROLE_REFERENCE) ||
                          (has_everyday[ROLE_REFERENCE] && has_everyday[ROLE_GENERATOR]);
}

static bool may_hold_tests(const test_search *state, const char *name) {
    g_autofree char *composed = name_composed(name);
    return !state->has_programs || rank_among(string_span(name), CASE_FOLDERS) ||
           (state->problem->lies_beside_program &&
            rank_among(string_span(composed), SAMPLE_FOLDERS));
}

static void add_name(const test_search *state, const char *name, string_list *names) {
    g_autofree char *path = string_format("%s/%s", state->folder, name);
    bool is_stated_answer =
        role_by_name(name) == ROLE_SINGLE_GENERATOR && g_str_has_suffix(name, ".out");
    if (!is_stated_answer && !case_file_is_compiled(path) && !file_is_anothers(state->around, name))
        list_add(names, name);
}

static string_list list_names(const test_search *state, const string_list *paths) {
    string_list names = {0};
    for (size_t i = 0; i < paths->count; i++)
        if (!path_is_folder(paths->items[i]))
            add_name(state, path_last_part(paths->items[i]), &names);
    for (size_t i = 0; i < paths->count; i++) {
        const char *subfolder = path_last_part(paths->items[i]);
        if (!path_is_folder(paths->items[i]) || !may_hold_tests(state, subfolder))
            continue;
        g_auto(string_list) inside = {0};
        folder_walk(paths->items[i], &inside,
                    state->problem->lies_beside_program ? &(tl_error){0} : state->error);
        for (size_t j = 0; j < inside.count; j++) {
            g_autofree char *name = string_format("%s/%s", subfolder, inside.items[j]);
            add_name(state, name, &names);
        }
    }
    return names;
}

// Returns the names of the other files.
static string_list take_pasted(const test_search *state, const string_list *names) {
    string_list rest = {0};
    for (size_t i = 0; i < names->count; i++) {
        g_autofree char *path = string_format("%s/%s", state->folder, names->items[i]);
        if (!name_suggests_pasted_samples(names->items[i], &state->around->own) ||
            !pasted_samples_add(path, state->problem, state->error))
            list_add(&rest, names->items[i]);
    }
    return rest;
}

static case_files sort_names(const test_search *state, const string_list *names) {
    case_files files = {0};
    if (!state->problem->lies_beside_program)
        case_files_sort(names, state->has_programs ? BESIDE_PROGRAMS : ON_THEIR_OWN, &files);
    if (state->problem->lies_beside_program ||
        (state->has_programs && !state->makes_cases && files.inputs.count == 0)) {
        case_files_free(&files);
        case_files_sort(names, BESIDE_A_SOLUTION, &files);
    }
    return files;
}

// A program that opens milk.in and milk.out has written the second itself.
static bool is_programs_output(const problem_model *problem, const char *answer) {
    return problem->lies_beside_program && g_str_has_suffix(answer, ".out") &&
           source_names_file(problem->tested[0], answer);
}

static void add_tests(const test_search *state, const case_files *files) {
    problem_model *problem = state->problem;
    bool some_are_named = false;
    for (size_t i = 0; i < files->inputs.count && program_has_neighbours(state->around); i++)
        some_are_named |= file_is_named_after_program(state->around, files->inputs.items[i]) &&
                          !name_is_of_added_test(files->inputs.items[i]);
    for (size_t i = 0; i < files->inputs.count; i++) {
        const char *name = files->inputs.items[i], *answer_name = files->answers.items[i];
        if (some_are_named && !file_is_named_after_program(state->around, name))
            continue;
        g_autofree char *input = string_format("%s/%s", state->folder, name),
                        *answer = string_format("%s/%s", state->folder, answer_name);
        bool is_sample = problem->lies_beside_program || path_names_a_sample(name);
        problem_add_test(problem, input,
                         *answer_name && !is_programs_output(problem, answer_name) ? answer : NULL,
                         is_sample);
    }
}

// Beside a program lies all sorts of scratch, which is worth a word only if there are no cases.
static void note_unused(const test_search *state, const string_list *unused) {
    problem_model *problem = state->problem;
    size_t most = !problem->lies_beside_program                       ? SIZE_MAX
                  : state->makes_cases || problem_test_count(problem) ? 0
                                                                      : MOST_NOTES_BESIDE_PROGRAM;
    for (size_t i = 0; i < MIN(unused->count, most); i++) {
        g_autofree char *path = string_format("%s/%s", state->folder, unused->items[i]);
        if (problem->lies_beside_program &&
            !name_suggests_pasted_samples(path_last_part(path), &state->around->own))
            list_add_format(&problem->notes,
                            _("%s is not taken for a sample, since it may be left from a run"),
                            path);
        else
            list_adopt(&problem->notes, case_file_unused_note(path));
    }
}

bool saved_tests_find(const char *folder, const string_list *paths, const neighbours *around,
                      problem_model *problem, tl_error *error) {
    test_search state = {folder, around, problem, .error = error};
    look_at_company(&state, paths);
    g_auto(string_list) all = list_names(&state, paths), names = take_pasted(&state, &all);
    g_auto(case_files) files = sort_names(&state, &names);
    add_tests(&state, &files);
    note_unused(&state, &files.unused);
    return error->kind == TL_NO_ERROR;
}
