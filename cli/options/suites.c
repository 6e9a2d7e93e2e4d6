#include "cli/options/suites.h"

#include "judge/suite/complete.h"
#include "problem/tests/case_files.h"
#include "system/files.h"

static bool note_omissions(const test_suite *suite, bool made) {
    for (size_t i = 0; i < suite->unused.count; i++) {
        g_autofree char *note = case_file_unused_note(suite->unused.items[i]);
        say("note: %s", note);
    }
    if (made && suite->skipped)
        say(P_("note: %zu case had to be left out: %s", "note: %zu cases had to be left out: %s",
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
    g_autofree char *folder = problem->folder ? path_without_last_slashes(problem->folder) : NULL;
    return !folder || folder_sets_are_complete(folder, &inputs, error);
}

bool suite_of(testing_options *given, const char *folder, bool may_be_partial, test_suite *suite,
              tl_error *error) {
    const problem_model *problem = &given->problem.model;
    if (!folder)
        return own_sets_are_complete(problem, error) &&
               suite_by_recipe(given, (suite_recipe){0}, suite, error);
    return prepare_problem(&given->problem, NEEDS_VALIDATION | NEEDS_ANSWERS, given->budget.jobs,
                           error) &&
           note_omissions(suite, suite_load(suite, problem, folder, may_be_partial, error));
}
