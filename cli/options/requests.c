#include "cli/options/requests.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cli/options/flags.h"
#include "cli/output/terminal.h"
#include "judge/suite/complete.h"
#include "problem/collections/collections.h"
#include "problem/formats/folder/layout.h"
#include "problem/tests/case_files.h"
#include "system/files.h"

#include <math.h>
#include <sys/random.h>
#include <time.h>

static uint64_t seed_for_generating(const options *given) {
    if (given->has_seed)
        return given->seed;
    uint32_t seed = 0;
    if (getrandom(&seed, sizeof seed, 0) != sizeof seed)
        seed = (uint32_t)time(NULL);
    say("seed %u", seed);
    return seed;
}

uint64_t choose_seed(const options *given) {
    return given->cases.count || given->merge.count ? given->seed : seed_for_generating(given);
}

search_budget budget_of(const options *given, double default_seconds) {
    double seconds = given->has_count ? INFINITY : default_seconds;
    return (search_budget){given->has_count ? given->count : UINT64_MAX,
                           given->time > 0 ? given->time : seconds, given->jobs, progress_count};
}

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

bool suite_by_recipe(const options *given, problem_model *problem, suite_recipe recipe,
                     test_suite *suite, tl_error *error) {
    if (!prepare_problem(given, problem, NEEDS_ALL, error))
        return false;
    recipe.seed = problem->generates ? seed_for_generating(given) : 0;
    recipe.given = given->cases.items;
    progress_start(_("cases"));
    bool made = suite_build(suite, problem, &recipe, error);
    progress_end();
    return note_omissions(suite, made);
}

static bool own_sets_are_complete(const problem_model *problem, tl_error *error) {
    if (!problem->place || !path_is_folder(problem->place))
        return true;
    g_auto(folder_layout) layout = {0};
    return layout_read(problem->place, &layout, error) &&
           folder_sets_are_complete(problem->place, &layout.inputs, error);
}

bool suite_of(const options *given, problem_model *problem, const char *folder, test_suite *suite,
              tl_error *error) {
    if (!folder)
        return own_sets_are_complete(problem, error) &&
               suite_by_recipe(given, problem, (suite_recipe){0}, suite, error);
    return prepare_problem(given, problem, NEEDS_VALIDATION | NEEDS_ANSWERS, error) &&
           note_omissions(suite, suite_load(suite, problem, folder, given->score != NULL, error));
}

program_request plain_request_of(const options *given, const problem_model *problem,
                                 const char *path) {
    program_request request = problem_request(problem, path);
    request.command = given->command;
    request.language = given->language ? given->language : request.language;
    if (path && !request.confined.landlock_version && collections_hold(path))
        request.confined.landlock_version = landlock_to_use(given);
    if (!request.include_folders)
        request.include_folders = given->includes.items;
    request.exact_seconds = given->time_limit;
    request.exact_megabytes = given->memory_limit;
    return request;
}

program_request program_request_of(const options *given, const problem_model *problem,
                                   const char *path) {
    program_request request = plain_request_of(given, problem, path);
    flags_assign(given, &request, 1);
    return request;
}

const char *option_for_programs(const options *given) {
    const struct {
        const char *name;
        bool is_given;
    } rows[] = {{"--language", given->language != NULL},
                {"--flags", given->flags || given->language_flags.count},
                {"--time-limit", given->time_limit > 0},
                {"--memory-limit", given->memory_limit > 0},
                {"--include", given->includes.count > 0},
                {"--tolerance", given->compared.tolerance > 0},
                {"--tokens", given->tokens},
                {"--exact", given->exact},
                {"--ignore-case", given->compared.ignores_case},
                {"--any-order", given->compared.any_order}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].is_given)
            return rows[i].name;
    return NULL;
}
