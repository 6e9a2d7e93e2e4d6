// tiltlab suite
#include "base/memory.h"
#include "cli/options/suites.h"
#include "cli/output/suite_text.h"
#include "judge/export/export.h"
#include "system/files.h"
#include "system/spelling.h"

#include "cli/packages/checking.h"
#include "judge/export/zipped.h"
#include "problem/formats/formats.h"
#include "system/folders/zip.h"
#include <string.h>

typedef struct {
    testing_options testing;
    const char *format, *score;
    string_list rejected;
    bool force;
} suite_options;

typedef struct {
    const suite_options *given;
    testing_options *testing;
    const problem_model *problem;
    suite_format format;
    rejected_list rejected;
    test_suite suite;
    json_object *manifest;
} suite_run;

static bool find_format(const char *name, suite_format *format, tl_error *error) {
    g_auto(string_list) names = {0};
    for (size_t i = 0; i < FORMAT_COUNT; i++)
        list_add(&names, SUITE_FORMAT_NAMES[i]);
    int place = spelling_find(N_("format"), name, &names, error);
    *format = (suite_format)MAX(place, 0);
    return place >= 0;
}

static void add_paths_once(string_list *paths, const string_list *more) {
    for (size_t i = 0; i < more->count; i++) {
        bool is_new = true;
        for (size_t j = 0; j < paths->count; j++)
            is_new &= !paths_are_one_file(paths->items[j], more->items[i]);
        if (is_new)
            list_add(paths, more->items[i]);
    }
}

// A program that the user named must at least be a source that can be read.
static bool build_rejected(suite_run *run, tl_error *error) {
    const testing_options *given = run->testing;
    rejected_list *list = &run->rejected;

    add_paths_once(&list->paths, &run->given->rejected);
    size_t named = list->paths.count;
    add_paths_once(&list->paths, &run->problem->programs[ROLE_KNOWN_WRONG]);
    g_autofree program_request *requests = tl_allocate(list->paths.count, sizeof *requests);
    for (size_t i = 0; i < list->paths.count; i++)
        requests[i] = i < named ? request_of(given, list->paths.items[i])
                                : problem_request(run->problem, list->paths.items[i]);
    for (size_t i = named; i < list->paths.count; i++) {
        requests[i].exact_seconds = given->program.time_limit;
        requests[i].exact_megabytes = given->program.memory_limit;
    }
    assign_flags(&given->program, requests, named);
    rejected_build(list, requests);
    for (size_t i = 0; i < named; i++) {
        const tl_error *unbuilt = &list->items[i].outcome.error;
        if (unbuilt->kind != TL_NO_ERROR)
            return TL_FAIL(error, unbuilt->kind, "%s", unbuilt->message);
    }
    return true;
}

static bool rate(suite_run *run, tl_error *error) {
    if (!rejected_judge(&run->rejected, &run->suite, error))
        return false;
    suite_score(&run->suite);
    run->manifest = suite_manifest(&run->suite);
    manifest_put_rejected(run->manifest, &run->rejected);
    return true;
}

static int show(const suite_run *run) {
    if (run->testing->output.json)
        print_json(json_object_get(run->manifest));
    else
        suite_text_print(&run->suite, run->manifest);
    return suite_catches_all(run->manifest) ? ALL_IS_WELL : A_FINDING;
}

static bool build(suite_run *run, tl_error *error) {
    const budget_options *given = &run->testing->budget;
    suite_recipe recipe = {.size = given->count,
                           .rejected = &run->rejected,
                           .seconds = given->seconds,
                           .studies_references = true,
                           .jobs = given->jobs,
                           .landlock_version = run->problem->programs[ROLE_REFERENCE].count
                                                   ? landlock_to_use(&run->testing->problem)
                                                   : 0,
                           .announce = progress_stage};
    return suite_by_recipe(run->testing, recipe, &run->suite, error);
}

static void note_shortfalls(const suite_run *run) {
    const test_suite *suite = &run->suite;
    const char *name = path_last_part(run->testing->output.out);
    if (suite->cases.count < run->testing->budget.count)
        say_note(P_("only %zu different case could be made",
                    "only %zu different cases could be made", suite->cases.count),
                 suite->cases.count);
    if (suite->problem->programs[ROLE_REFERENCE].count && !suite->mutants.reference)
        say_note("no reference could be mutated, so no case is chosen by mutants");
    size_t untried = suite->mutants.not_reached;
    bool ran_out = suite->mutants.ran_out_of_time || suite->edges.ran_out_of_time;
    if (ran_out && untried)
        say_note(P_("the time for mutants and branches ran out (%zu mutant untried), so this seed "
                    "may give another set next time; --time gives longer",
                    "the time for mutants and branches ran out (%zu mutants untried), so this "
                    "seed may give another set next time; --time gives longer",
                    untried),
                 untried);
    else if (ran_out)
        say_note("the time for mutants and branches ran out, so this seed may give another set "
                 "next time; --time gives longer");
    else if (untried)
        say_note(P_("%zu mutant is untried; --time allows more",
                    "%zu mutants are untried; --time allows more", untried),
                 untried);
    if (suite->search_ran_out_of_time)
        say_note("the time for a rejected program ran out, so this seed may give another set next "
                 "time; --time gives longer");
    if (run->format != FORMAT_PLAIN && suite->problem->place && !suite->problem->statement)
        say_note("the package has no statement yet; %s in a problem's folder gives it one",
                 "problem.en.tex");
    if (run->format != FORMAT_PLAIN && strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789") <
                                           strlen(name) - (path_is_zip(name) ? strlen(".zip") : 0))
        say_note("Kattis tools want a folder name of only a-z and 0-9");
}

static int write_suite(suite_run *run, tl_error *error) {
    const suite_options *given = run->given;
    const output_options *output = &run->testing->output;
    if ((given->format && !find_format(given->format, &run->format, error)) ||
        !suite_may_export(run->problem, run->format, output->out, given->force, error) ||
        !build_rejected(run, error) || !build(run, error) ||
        !suite_fit_format(&run->suite, run->format, error) || !rate(run, error))
        return ALL_IS_WELL;
    manifest_put_making(run->manifest, &run->suite, run->format);
    suite_writing job = {&run->suite, &run->rejected, run->manifest, run->format, given->force};
    if (!(path_is_zip(output->out) ? suite_export_zipped : suite_export)(&job, output->out, error))
        return ALL_IS_WELL;
    int status = show(run);
    if (!output->json)
        print_line(stdout, _("Written to "), output->out);
    note_shortfalls(run);
    return status;
}

static int score_suite(suite_run *run, tl_error *error) {
    bool is_rated = build_rejected(run, error) &&
                    suite_of(run->testing, run->given->score, true, &run->suite, error) &&
                    rate(run, error);
    return is_rated ? show(run) : ALL_IS_WELL;
}

// Such a package would be judged otherwise than the problem is.
static bool require_plain_streams(const problem_model *problem, tl_error *error) {
    const program_kind *kind = &problem->kind;
    const char *other = problem_is_interactive(problem)         ? _("an interactor")
                        : problem->is_function                  ? _("functions for solutions")
                        : kind->grader                          ? _("a grader")
                        : kind->input_file || kind->output_file ? _("named files")
                                                                : NULL;
    return !other || TL_FAIL(error, TL_BAD_INPUT,
                             "a problem with %s cannot be written as a Kattis package; the plain "
                             "format takes it",
                             other);
}

static int add_to_package(suite_options *given, tl_error *error) {
    testing_options *testing = &given->testing;
    if (given->format || given->rejected.count || testing->problem.cases.count ||
        testing->budget.count)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "within a package only the cases that it lacks are written, so --format, --reject, "
            "--case and --count need another --out");
    testing->problem.options.use.is_audited = true;
    if (!open_problem(&testing->problem, error))
        return ALL_IS_WELL;
    return add_lacking_cases(
        &(package_command){&testing->problem, &testing->budget, &testing->output}, error);
}

static int run(void *options, tl_error *error) {
    suite_options *given = options;
    testing_options *testing = &given->testing;
    uint64_t count = testing->budget.count;
    if (!testing->output.out == !given->score)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "suite needs either --out DIR to write a test set, or --score DIR to rate one");
    if (given->score && (testing->problem.cases.count || count))
        return TL_FAIL(error, TL_BAD_INPUT, "--%s goes with --out: --score changes no test set",
                       count ? "count" : "case");
    if (count > LARGEST_SUITE)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--count: a test set has at most %d cases; `tiltlab gen` makes any number",
                       LARGEST_SUITE);
    bool is_package = given->format && g_str_has_prefix(given->format, "kattis");
    testing->problem.options.use.mends_inputs = is_package;
    const char *place = testing->problem.options.folder;
    if (place && testing->output.out && path_is_package(place) &&
        path_lies_in_folder(testing->output.out, place))
        return add_to_package(given, error);
    if (!require_sandbox_for(&testing->problem, &given->rejected, error) ||
        !open_for_testing(testing, error) ||
        (is_package && !require_plain_streams(&testing->problem.model, error)))
        return ALL_IS_WELL;
    suite_run work = {given, testing, &testing->problem.model};
    int status = given->score ? score_suite(&work, error) : write_suite(&work, error);
    json_object_put(work.manifest);
    suite_free(&work.suite);
    rejected_free(&work.rejected);
    return status;
}

#define AT(field) FIELD(suite_options, field)

static const option_row OPTIONS[] = {
    {.group = TESTING_OPTIONS, AT(testing), .without = "--no-repair"},
    {.group = CASE_OPTIONS, AT(testing.problem), .without = "--family --size --answer --no-fixed"},
    {.group = FORCE_OPTION, AT(force)},
    {"format", "NAME", N_("plain (the default), kattis or kattis-legacy"), AT(format),
     .choices = "plain\nkattis\nkattis-legacy"},
    {"reject", "FILE", N_("A wrong program that the test set must catch; may be repeated"),
     AT(rejected)},
    {"score", "DIR", N_("Rate the test set in this folder, and write nothing"), AT(score)},
    {0}};

const command suite_command = {
    .name = "suite",
    .arguments = "PROBLEM",
    .heading = N_("For setters"),
    .summary = N_("Write a small test set that catches every fault, or rate one"),
    .details =
        N_("Writes 100 .in and .ans pairs, or --count of them, and a manifest to --out, or a "
           "whole Kattis problem package; a name that ends with .zip gets a zip. With --out in the "
           "package that is the PROBLEM, just the cases that it lacks are added. A folder that is "
           "not empty needs --force, which "
           "replaces only what the old manifest lists. --time bounds the search for each "
           "rejected program (10 s), and the trial of a reference's mutants (20 s). The exit "
           "status is 1 if a fault or a rejected program slips through."),
    .example = "tiltlab suite 13460 --out marble-tests --seed 1",
    .options = OPTIONS,
    .options_size = sizeof(suite_options),
    .run = run,
};
