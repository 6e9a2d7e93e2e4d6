#include "problem/formats/folder/roles.h"

#include "problem/formats/folder/behaviour.h"
#include "problem/formats/folder/layout.h"
#include "problem/formats/folder/names.h"
#include "problem/tests/name_words.h"
#include "system/files.h"

#include <string.h>

// The sources with everyday names, of which none has a role yet.
typedef struct {
    string_list of_role[ROLE_COUNT];
    string_list vague_references;
    bool has_slow;
} candidates;

static void candidates_free(candidates *found) {
    for (int role = 0; role < ROLE_COUNT; role++)
        list_free(&found->of_role[role]);
    list_free(&found->vague_references);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(candidates, candidates_free)

static bool is_among(const char *path, char *const *paths) {
    for (; paths && *paths; paths++)
        if (paths_are_one_file(path, *paths))
            return true;
    return false;
}

static bool is_taken(const problem_model *problem, const char *path) {
    for (int role = 0; role < ROLE_COUNT; role++)
        if (is_among(path, problem->programs[role].items))
            return true;
    return is_among(path, problem->tested);
}

static bool behaves_like(program_role role, const char *path) {
    source_behaviour does = behaviour_of(path);
    if (role == ROLE_GENERATOR)
        return !does.starts_programs && does.draws_random_numbers && !does.reads_input;
    if (role == ROLE_CHECKER && !does.reads_three_arguments &&
        (does.compares_files || does.draws_random_numbers))
        return false;
    return !does.starts_programs && (role != ROLE_VALIDATOR || does.reads_input);
}

// The words by which a file may be named after the problem: its folder's, and the program's.
static string_list labels_of(const problem_model *problem) {
    g_autofree char *folder = string_format("%s.", path_last_part(problem->place));
    string_list labels = name_words(folder);
    for (char *const *path = problem->tested; path && *path; path++) {
        g_auto(string_list) words = name_words(path_last_part(*path));
        list_add_all(&labels, words.items);
    }
    return labels;
}

static candidates find_candidates(const problem_model *problem) {
    g_autofree char *folder = path_without_last_slashes(problem->folder);
    g_auto(string_list) paths = {0}, labels = labels_of(problem);
    folder_list(folder, "", &paths);
    candidates found = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i], *name = path_last_part(path);
        if (!path_is_source(name) || role_by_name(name) != ROLE_COUNT)
            continue;
        everyday_name meaning = role_by_everyday_name(name, &labels);
        if (meaning.role == ROLE_COUNT || path_is_folder(path) || is_taken(problem, path) ||
            !behaves_like(meaning.role, path))
            continue;
        found.has_slow |= meaning.strength == MAY_MEAN_ITS_FAULT;
        list_add(meaning.strength == MAY_MEAN_ANYTHING ? &found.vague_references
                                                       : &found.of_role[meaning.role],
                 path);
    }
    g_auto(neighbours) around = layout_neighbours(problem, &paths);
    for (int role = 0; role < ROLE_COUNT; role++)
        neighbours_keep_own(&around, &found.of_role[role]);
    return found;
}

static bool makes_cases(const problem_model *problem) {
    return problem->programs[ROLE_GENERATOR].count || problem->spec_path;
}

static bool has_untested_reference(const problem_model *problem) {
    const string_list *references = &problem->programs[ROLE_REFERENCE];
    for (size_t i = 0; i < references->count; i++)
        if (!is_among(references->items[i], problem->tested))
            return true;
    return false;
}

static bool tests_have_answers(const problem_model *problem) {
    for (size_t i = 0; i < problem_test_count(problem); i++)
        if (!problem_test_at(problem, i)->answer)
            return false;
    return problem_test_count(problem) > 0;
}

// Beside a program the user is told of all the parts at once.
static void adopt(problem_model *problem, program_role role, const string_list *paths,
                  const char *note) {
    list_add_all(&problem->programs[role], paths->items);
    for (size_t i = 0; i < paths->count && !problem->lies_beside_program; i++)
        list_add_format(&problem->notes, note, paths->items[i]);
}

static void offer(problem_model *problem, const string_list *paths, const char *option,
                  role_wishes wishes) {
    for (size_t i = 0; i < paths->count && !wishes.needs_only_tests; i++)
        list_add_format(&problem->notes, _("%s is not used; to use it, name it with %s"),
                        paths->items[i], option);
}

static void ask(const string_list *paths, const char *question, tl_error *error) {
    g_autofree char *names = g_strjoinv(", ", paths->items);
    tl_error_set(error, TL_BAD_INPUT, question, names);
}

// naive.cpp and naive.py are one idea in two languages.
static bool have_one_stem(const string_list *paths) {
    size_t stem = (size_t)(strrchr(paths->items[0], '.') - paths->items[0]) + 1;
    for (size_t i = 1; i < paths->count; i++)
        if (strncmp(paths->items[0], paths->items[i], stem) != 0)
            return false;
    return true;
}

static void settle_reference(problem_model *problem, const candidates *found, role_wishes wishes,
                             tl_error *error) {
    const string_list *plain = &found->of_role[ROLE_REFERENCE];
    const string_list *paths = plain->count ? plain : &found->vague_references;
    if (paths->count == 0 || has_untested_reference(problem) ||
        problem->unusable[ROLE_REFERENCE].count)
        return;
    bool is_complete =
        !problem->lies_beside_program && (problem->programs[ROLE_REFERENCE].count ||
                                          (!makes_cases(problem) && tests_have_answers(problem)));
    bool is_clear = have_one_stem(paths) && plain->count && !found->has_slow;
    if (is_complete && problem->programs[ROLE_REFERENCE].count)
        return;
    if ((is_complete && !is_clear) || (!plain->count && !makes_cases(problem)))
        offer(problem, paths, "--reference", wishes);
    else if (have_one_stem(paths))
        adopt(problem, ROLE_REFERENCE, paths, _("%s is taken as the reference"));
    else if (!wishes.needs_only_tests)
        ask(paths, N_("%s: each could be the reference; choose with --reference"), error);
}

static void settle_checker(problem_model *problem, const string_list *paths, tl_error *error) {
    g_auto(string_list) possible = {0};
    for (size_t i = 0; i < paths->count; i++) {
        if (behaviour_of(paths->items[i]).reads_arguments)
            list_add(&possible, paths->items[i]);
        else
            list_add_format(
                &problem->notes,
                _("%s is not used as the checker, which would be called with INPUT OUTPUT ANSWER"),
                paths->items[i]);
    }
    if (possible.count > 1) {
        ask(&possible,
            N_("%s: each could be the checker; choose with --checker, or give "
               "--checker none"),
            error);
    } else if (possible.count && behaviour_of(possible.items[0]).reads_three_arguments) {
        adopt(problem, ROLE_CHECKER, &possible, _("%s is taken as the checker"));
    } else if (possible.count) {
        // If it only compares two files it refuses the reference's own output, or nothing at all,
        // and either ends the run before any verdict.
        list_add(&problem->programs[ROLE_CHECKER], possible.items[0]);
        list_add_format(&problem->notes,
                        _("%s is taken as the checker, and called with INPUT OUTPUT ANSWER; if it "
                          "only compares two files, give --checker none"),
                        possible.items[0]);
    }
}

static bool is_open(const problem_model *problem, program_role role) {
    return problem->programs[role].count + problem->unusable[role].count == 0;
}

static void take_everyday_names(problem_model *problem, role_wishes wishes, tl_error *error) {
    g_auto(candidates) found = find_candidates(problem);
    const string_list *generators = &found.of_role[ROLE_GENERATOR],
                      *validators = &found.of_role[ROLE_VALIDATOR];
    // A setter's folder may keep the scripts that once made its tests, and that run otherwise.
    bool is_complete = !problem->lies_beside_program && !is_open(problem, ROLE_REFERENCE) &&
                       (makes_cases(problem) || problem_test_count(problem));
    bool is_only_tests = !problem->lies_beside_program && is_open(problem, ROLE_REFERENCE) &&
                         found.of_role[ROLE_REFERENCE].count == 0 && tests_have_answers(problem);
    if (!makes_cases(problem) && (is_complete || is_only_tests))
        offer(problem, generators, "--generator", wishes);
    else if (!makes_cases(problem))
        adopt(problem, ROLE_GENERATOR, generators, _("%s is taken as a generator"));
    if (is_open(problem, ROLE_VALIDATOR) && (is_complete || is_only_tests || validators->count > 1))
        offer(problem, validators, "--validator", wishes);
    else if (is_open(problem, ROLE_VALIDATOR))
        adopt(problem, ROLE_VALIDATOR, validators, _("%s is taken as the validator"));
    settle_reference(problem, &found, wishes, error);
    if (is_open(problem, ROLE_CHECKER) && is_open(problem, ROLE_INTERACTOR) &&
        !wishes.has_no_checker)
        settle_checker(problem, &found.of_role[ROLE_CHECKER], error);
}

static void drop_tested_reference(problem_model *problem) {
    g_auto(string_list) all = problem->programs[ROLE_REFERENCE];
    problem->programs[ROLE_REFERENCE] = (string_list){0};
    for (size_t i = 0; i < all.count; i++)
        if (is_among(all.items[i], problem->tested))
            problem->tested_reference = problem->tested[0];
        else
            list_add(&problem->programs[ROLE_REFERENCE], all.items[i]);
    if (problem->tested_reference && !problem_program(problem, ROLE_REFERENCE))
        list_add_format(&problem->notes, _("%s is under test, and so cannot be the reference too"),
                        problem->tested_reference);
}

bool roles_settle(problem_model *problem, role_wishes wishes, tl_error *error) {
    if (problem->folder && !problem->package)
        take_everyday_names(problem, wishes, error);
    if (wishes.can_do_without_reference)
        drop_tested_reference(problem);
    return error->kind == TL_NO_ERROR;
}
