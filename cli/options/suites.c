#include "cli/options/suites.h"

#include "judge/suite/complete.h"
#include "problem/tests/case_files.h"
#include "system/files.h"

static bool note_omissions(const test_suite *suite, bool made) {
    for (size_t i = 0; i < suite->unused.count; i++) {
        g_autofree char *note = case_file_unused_note(suite->unused.items[i]);
        say_note("%s", note);
    }
    if (made && suite->skipped)
        say_note(P_("%zu case had to be left out: %s", "%zu cases had to be left out: %s",
                    suite->skipped),
                 suite->skipped, tl_text_string(&suite->first_skip));
    return made;
}

bool suite_by_recipe(testing_options *given, suite_recipe recipe, test_suite *suite,
                     tl_error *error) {
    const problem_model *problem = &given->problem.model;
    if (!prepare_problem(&given->problem, NEEDS_ALL, given->budget.jobs, error))
        return false;
    recipe.seed = problem->generates ? choose_seed(&given->budget) : 0;
    recipe.given = given->problem.cases.items;
    progress_start(_("cases"));
    bool made = suite_build(suite, problem, &recipe, error);
    progress_end();
    return note_omissions(suite, made);
}

static bool own_sets_are_complete(const problem_model *problem, tl_error *error) {
    g_auto(string_list) inputs = {0};
    for (size_t i = 0; i < problem_test_count(problem); i++)
        list_add(&inputs, problem_test_at(problem, i)->input);
    const char *place = problem->package ? problem->package->root : problem->folder;
    g_autofree char *folder = place ? path_without_last_slashes(place) : NULL;
    return !folder || folder_sets_are_complete(folder, &inputs, error);
}

static bool open_lender(testing_options *given, const char *path, tl_error *error) {
    problem_model *lender = &given->problem.lender;
    problem_options options = {
        .folder = path, .name = path, .landlock_version = landlock_to_use(&given->problem)};
    if (!problem_open(lender, &options, error))
        return false;
    // Its programs run only if it lacks tests.
    bool runs_programs =
        problem_program(lender, ROLE_INPUT_MAKER) || problem_program(lender, ROLE_ANSWER_MAKER);
    return (!runs_programs || require_sandbox(&given->problem, error)) &&
           own_sets_are_complete(lender, error) &&
           problem_prepare(lender, NEEDS_FIXED | NEEDS_NO_PROGRAMS, given->budget.jobs, error);
}

bool suite_of(testing_options *given, const char *folder, bool may_be_partial, test_suite *suite,
              tl_error *error) {
    const problem_model *problem = &given->problem.model;
    int jobs = given->budget.jobs;
    bool is_a_package = folder && given->problem.options.suite_package;
    if (problem->package && (!folder || is_a_package)) {
        if (!own_sets_are_complete(problem, error) ||
            !prepare_problem(&given->problem, NEEDS_FIXED | NEEDS_ONLY_JUDGES, jobs, error))
            return false;
        suite_of_package(suite, problem);
        return true;
    }
    if (!folder)
        return own_sets_are_complete(problem, error) &&
               suite_by_recipe(given, (suite_recipe){.keeps_names = true}, suite, error);
    if (!prepare_problem(&given->problem, NEEDS_VALIDATION | NEEDS_ANSWERS, jobs, error))
        return false;
    if (is_a_package)
        return open_lender(given, folder, error) &&
               suite_borrow(suite, problem, &given->problem.lender, error);
    return note_omissions(suite, suite_load(suite, problem, folder, may_be_partial, error));
}
