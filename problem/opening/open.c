#include "problem/opening/open.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/random.h"
#include "fuzz/catalogue.h"
#include "problem/builtin/builtin.h"
#include "problem/collection_roots.h"
#include "problem/formats/folder/reader.h"
#include "problem/formats/formats.h"
#include "problem/generated/source.h"
#include "system/files.h"
#include "system/spelling.h"

#include "problem/formats/folder/roles.h"
#include "problem/kinds/kind.h"
#include "problem/opening/suite_package.h"
#include "problem/tests/added.h"
#include "problem/tests/given_samples.h"
#include "problem/tests/pasted.h"
#include <string.h>
#include <unistd.h>

static void replace_programs(problem_model *problem, program_role role, const char *option,
                             char *const *paths, tl_error *error) {
    if (!paths || !*paths)
        return;
    list_free(&problem->programs[role]);
    list_free(&problem->unusable[role]);
    for (; *paths; paths++) {
        int descriptor = file_open(*paths, error);
        if (descriptor >= 0)
            close(descriptor);
        list_add(&problem->programs[role], *paths);
        problem_add_option(problem, option, *paths);
    }
}

// The options of the roles that only one program can have.
static const char *const SINGLE_ROLES[ROLE_COUNT] = {
    [ROLE_VALIDATOR] = "validator", [ROLE_CHECKER] = "checker", [ROLE_INTERACTOR] = "interactor"};

// Going on without a validator or a checker that is there would give false findings.
static void check_roles(problem_model *problem, tl_error *error) {
    for (int role = 0; role < ROLE_COUNT; role++) {
        const string_list *usable = &problem->programs[role], *unusable = &problem->unusable[role];
        const char *option = SINGLE_ROLES[role];
        bool is_single = option != NULL;
        if (is_single && usable->count > 1 &&
            !package_program_at(problem->package, usable->items[0]))
            tl_error_set(error, TL_BAD_INPUT, "%s and %s: there can be only one; choose with --%s",
                         usable->items[0], usable->items[1], option);
        if (unusable->count && usable->count == 0 && (is_single || role == ROLE_REFERENCE))
            tl_error_set(error, TL_BAD_INPUT, "%s: is in no language that tiltlab can build",
                         unusable->items[0]);
        for (size_t i = 0; i < unusable->count; i++)
            list_adopt(
                &problem->notes,
                string_format(_("%s is in no language that tiltlab can build, and is not used"),
                              unusable->items[i]));
    }
    if (problem->asks_for_an_interactor && !problem_is_interactive(problem))
        tl_error_set(
            error, TL_BAD_INPUT,
            "%s says that the problem is interactive, so its samples are dialogues and no "
            "tests. Put an interactor beside it, as interactor.py, with its inputs as 1.in "
            "and so on",
            problem->asks_for_an_interactor);
}

static void narrow_to_family(problem_model *problem, const char *family, tl_error *error) {
    string_list *generators = &problem->programs[ROLE_GENERATOR], kept = {0};
    g_auto(string_list) names = {0};
    for (size_t i = 0; i < generators->count; i++) {
        const char *name = path_last_part(generators->items[i]);
        list_adopt(&names, g_strndup(name, strcspn(name, ".")));
        if (strcmp(name, family) == 0 || strcmp(names.items[i], family) == 0)
            list_add(&kept, generators->items[i]);
    }
    if (kept.count == 0)
        spelling_fail(N_("generator"), family, &names, error);
    list_free(generators);
    *generators = kept;
    list_free(&problem->programs[ROLE_SINGLE_GENERATOR]);
    g_clear_pointer(&problem->tests, g_array_unref);
}

static uint64_t signed_with(uint64_t signature, const tl_text *text) {
    return scramble(signature + signature_of(tl_text_span(text)));
}

// Of the generators, or where nothing else makes cases, of the tests' inputs. A test that `test
// --add` has put beside others is for the same problem.
static uint64_t signature_of_case_sources(const problem_model *problem) {
    const string_list *generators = &problem->programs[ROLE_GENERATOR];
    uint64_t signature = 0;
    g_auto(tl_text) text = {0}, answer = {0};
    for (size_t i = 0; i < generators->count; i++)
        if (file_read(generators->items[i], &text, &(tl_error){0}))
            signature = signed_with(signature, &text);
    size_t tests = generators->count || problem->spec_path ? 0 : problem_test_count(problem),
           added = 0;
    for (size_t i = 0; i < tests; i++)
        added += name_is_of_added_test(problem_test_at(problem, i)->input);
    for (size_t i = 0; i < tests; i++) {
        const problem_test *test = problem_test_at(problem, i);
        if ((added == tests ? i == 0 : !name_is_of_added_test(test->input)) &&
            (test->is_held ? problem_test_read(test, &text, &answer, &(tl_error){0})
                           : file_read(test->input, &text, &(tl_error){0})))
            signature = signed_with(signature, &text);
    }
    return signature;
}

static char *id_of(const char *place) {
    const char *name = path_last_part(place);
    bool is_file = !path_is_folder(place) && strrchr(name, '.') > name;
    size_t length = is_file ? (size_t)(strrchr(name, '.') - name) : strlen(name);
    return length ? g_strndup(name, length) : tl_duplicate("problem");
}

// People use one folder, and one brute.py, for problem after problem. An earlier finding is legal
// only if the validator says so, or else if the sources of cases are still the same.
static char *storage_at(const problem_model *problem, const char *place) {
    g_autofree char *id = id_of(place);
    uint64_t signature = signature_of(string_span(place));
    if (problem->spec_path)
        signature = signed_with(signature, &problem->spec_text);
    if (!problem_program(problem, ROLE_VALIDATOR))
        signature += signature_of_case_sources(problem);
    if (problem->generator_args)
        signature += signature_of(string_span(problem->generator_args));
    return string_format("%.*s-%08x", (int)tl_span_clip(string_span(id), 200).length, id,
                         (unsigned)signature);
}

static void name_problem(problem_model *problem) {
    problem->id = id_of(problem->place);
    problem->storage = storage_at(problem, problem->place);
    const char *reference = problem_program(problem, ROLE_REFERENCE);
    g_autofree char *place =
        problem->lies_beside_program && reference ? path_resolve(reference) : NULL;
    if (place)
        problem->storage_if_named = storage_at(problem, place);
}

static bool refuses_checker(const problem_options *given) {
    return g_strcmp0(given->checker, "none") == 0;
}

static void take_checker(problem_model *problem, const problem_options *given, tl_error *error) {
    if (!refuses_checker(given)) {
        replace_programs(problem, ROLE_CHECKER, "--checker",
                         (char *[]){(char *)given->checker, NULL}, error);
        return;
    }
    list_free(&problem->programs[ROLE_CHECKER]);
    list_free(&problem->unusable[ROLE_CHECKER]);
    problem_add_option(problem, "--checker", given->checker);
}

// The folder, and the programs that are given in place of its own.
static string_list paths_named(const problem_options *given) {
    string_list paths = {0};
    list_add_all(&paths, (char *[]){(char *)given->folder, NULL});
    list_add_all(&paths, (char *[]){(char *)given->reference, NULL});
    list_add_all(&paths, given->generators);
    list_add_all(&paths, (char *[]){(char *)given->validator, NULL});
    list_add_all(&paths, (char *[]){refuses_checker(given) ? NULL : (char *)given->checker, NULL});
    list_add_all(&paths, (char *[]){(char *)given->interactor, NULL});
    list_add_all(&paths, (char *[]){(char *)given->spec, NULL});
    list_add_all(&paths, (char *[]){(char *)given->samples, NULL});
    list_add_all(&paths, (char *[]){(char *)given->suite_package, NULL});
    return paths;
}

static bool uses_a_collection(const problem_options *given) {
    g_auto(string_list) paths = paths_named(given);
    for (size_t i = 0; i < paths.count; i++)
        if (collections_hold(paths.items[i]))
            return true;
    return false;
}

static bool read_files(problem_model *problem, const problem_options *given, tl_error *error) {
    g_auto(string_list) named = paths_named(given);
    if (!(problem->place = realpath(named.items[0], NULL)))
        problem->place = tl_duplicate(named.items[0]);
    problem->tested = given->tested;
    if (!given->folder) {
        folder_set_defaults(problem);
        return true;
    }
    problem->folder = given->folder;
    problem->lies_beside_program = given->lies_beside_program;
    if (!given->lies_beside_program)
        list_adopt(&problem->words,
                   string_format("%s%s", given->name[0] == '-' ? "./" : "", given->name));
    return formats_read(given->folder, problem, error);
}

static void take_description(problem_model *problem, const problem_options *given) {
    g_autofree char *own = given->folder ? string_format("%s/input.spec", problem->folder) : NULL;
    if (given->spec || (own && !given->ignores_description && path_exists(own)))
        problem->spec_path = tl_duplicate(given->spec ? given->spec : own);
    problem_add_option(problem, "--spec", given->spec);
    problem->where = given->where;
    for (char *const *rule = given->where; rule && *rule; rule++)
        problem_add_option(problem, "--where", *rule);
}

static bool open_files(problem_model *problem, const problem_options *given, tl_error *error) {
    if (given->size.rows || given->has_answer)
        return TL_FAIL(error, TL_BAD_INPUT, "--size and --answer are for the built-in problems");
    if (!read_files(problem, given, error))
        return false;
    replace_programs(problem, ROLE_REFERENCE, "--reference",
                     (char *[]){(char *)given->reference, NULL}, error);
    replace_programs(problem, ROLE_GENERATOR, "--generator", given->generators, error);
    replace_programs(problem, ROLE_VALIDATOR, "--validator",
                     (char *[]){(char *)given->validator, NULL}, error);
    take_checker(problem, given, error);
    replace_programs(problem, ROLE_INTERACTOR, "--interactor",
                     (char *[]){(char *)given->interactor, NULL}, error);
    take_description(problem, given);
    problem->generator_args = given->generator_args;
    problem_add_option(problem, "--generator-args", given->generator_args);
    if (given->samples && problem->package)
        return TL_FAIL(error, TL_BAD_INPUT, "--samples is not for a package, which has its own");
    if ((given->samples && !given_samples_take(given->samples, problem, error)) ||
        !roles_settle(problem,
                      (role_wishes){refuses_checker(given), given->can_do_without_reference,
                                    given->needs_only_tests},
                      error))
        return false;
    const bool is_given[ROLE_COUNT] = {
        [ROLE_CHECKER] = given->checker, [ROLE_INTERACTOR] = given->interactor};
    if (given->suite_package &&
        !problem_judge_by_package(problem, given->suite_package, is_given, error))
        return false;
    check_roles(problem, error);
    if (problem->spec_path)
        file_read(problem->spec_path, &problem->spec_text, error);
    name_problem(problem);
    text_make_plain(&problem->spec_text);
    if (given->family)
        narrow_to_family(problem, given->family, error);
    if (error->kind != TL_NO_ERROR ||
        !problem_settle_kind(problem, given->kind, given->tested, error) ||
        !pasted_samples_fit(problem, error))
        return false;
    problem->includes = given->includes;
    list_add_all(&problem->own_includes, given->includes);
    collections_add_header_folders(problem->place, &problem->own_includes);
    problem->is_a_strangers = problem->strangers.count || uses_a_collection(given);
    problem->landlock_version = problem->is_a_strangers ? given->landlock_version : 0;
    for (size_t i = 0; problem->package && i < problem->package->programs->len; i++)
        list_add_all(&((package_program *)problem->package->programs->pdata[i])->include_folders,
                     problem->own_includes.items);
    programs_use use = given->use;
    use.keeps_to_generators = given->family != NULL;
    use.keeps_to_tests &= !problem->package; // Its verdicts never come from other cases anyway.
    problem_use_programs(problem, use);
    return problem_choose_source(problem, error);
}

static bool open_builtin(problem_model *problem, const problem_options *given, tl_error *error) {
    case_plan plan = {.builtin = given->builtin,
                      .size = given->size,
                      .has_answer = given->has_answer,
                      .answer = given->answer};
    if ((given->family && !(plan.family = family_find(given->builtin, given->family, error))) ||
        !plan_check(&plan, error))
        return false;
    const program_kind *kind = &given->kind;
    if (given->where || given->generator_args || kind->function || kind->grader)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "--where, --generator-args, --function and --grader are not for the built-in "
            "problems; --size and --family narrow their cases");
    if (given->compared.any_order)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "a built-in problem's answers have one order, so --any-order is not for it");
    *problem = problem_of_builtin(&plan);
    if ((kind->input_file || kind->output_file) &&
        !problem_settle_kind(problem, *kind, NULL, error))
        return false;
    if (given->compared.tolerance > 0)
        list_add(
            &problem->notes,
            _("a built-in problem's answers are whole numbers, so --tolerance changes nothing"));
    return true;
}

static void override_comparison(comparison *how, const comparison *given) {
    how->rule = given->rule == COMPARE_AS_USUAL ? how->rule : given->rule;
    how->ignores_case |= given->ignores_case;
    how->any_order |= given->any_order;
    if (given->tolerance > 0)
        how->tolerance = given->tolerance;
    if (given->rule == COMPARE_BYTES) {
        how->ignores_case = false;
        how->stated.is_set = false;
    }
}

static void choose_comparison(problem_model *problem, const comparison *given) {
    g_auto(string_list) options = {0};
    comparison_add_options(given, &options);
    list_add_all(&problem->words, options.items);
    const char *checker = problem_program(problem, ROLE_CHECKER);
    if (checker && options.count)
        list_adopt(&problem->notes, string_format(_("%s judges the outputs, so %s changes nothing"),
                                                  checker, options.items[0]));
    override_comparison(&problem->compared, given);
    for (size_t i = 0; problem->package && i < problem->package->settings->len; i++)
        override_comparison(&((test_settings *)problem->package->settings->pdata[i])->compared,
                            given);
}

bool problem_open(problem_model *problem, const problem_options *given, tl_error *error) {
    *problem = (problem_model){0};
    for (char *const *folder = given->includes; folder && *folder; folder++)
        if (!path_is_folder(*folder))
            return TL_FAIL(error, TL_BAD_INPUT, "--include %s: is not a folder", *folder);
    if (!(given->builtin ? open_builtin : open_files)(problem, given, error))
        return false;
    choose_comparison(problem, &given->compared);
    for (char *const *folder = given->includes; folder && *folder; folder++)
        problem_add_option(problem, "--include", *folder);
    return true;
}
