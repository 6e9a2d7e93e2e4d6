// tiltlab test
#include "base/translation.h"
#include "cli/commands/stress.h"
#include "cli/findings/brief.h"
#include "cli/findings/counterexample.h"
#include "cli/findings/stress_result.h"
#include "cli/loop/adding.h"
#include "cli/loop/earlier.h"
#include "cli/loop/test_result.h"
#include "cli/loop/watch.h"
#include "cli/options/own_folder.h"
#include "runner/build/precompiled.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <unistd.h>

typedef struct {
    testing_options testing;
    bool watch, add;
} test_options;

static bool can_be_stressed(const problem_model *problem) {
    return problem->generates && problem_can_answer(problem);
}

// The case is shown first, since its cause may take a compiler's time.
static void show_outcome(const test_options *asked, const program *tested, samples_result *outcome,
                         tl_error *error) {
    const testing_options *given = &asked->testing;
    const problem_model *problem = &given->problem.model;
    g_autoptr(json_object) result = test_result_of(given, tested, outcome);
    bool has_failed = failure_exists(&outcome->first.search.found);
    if (tested->built && !has_failed && !asked->watch && problem->generates)
        put_next_command(result, "stress", &given->output, given->program.language, problem,
                         tested);
    if (!given->output.json)
        print_tests(result, given->output.verbose);
    output_ok(&(tl_error){0}); // It remembers a failure.
    if (has_failed) {
        progress_start("");
        progress_stage(_("looking for the cause"));
        samples_explain(problem, tested, outcome, error);
        progress_end();
        put_explanation(result, problem, &outcome->first);
    }
    if (given->output.json)
        print_json(g_steal_pointer(&result));
    else if (has_failed)
        print_finding_cause(result, given->output.verbose);
    output_ok(error); // A signal that is waiting ends the process when the program is freed.
}

static bool require_tests(const test_options *asked, const string_list *findings, tl_error *error) {
    const problem_model *problem = &asked->testing.problem.model;
    if (problem_test_count(problem) || findings->count || problem->has_no_input ||
        problem->solver_names.count || (asked->watch && can_be_stressed(problem)))
        return true;
    for (size_t i = 0; i < problem->notes.count; i++)
        say_note("%s", problem->notes.items[i]);
    return TL_FAIL(error, TL_BAD_INPUT,
                   "there are no tests. Paste one with --add, save one as 1.in and 1.out, or click "
                   "Competitive Companion while `tiltlab receive` runs");
}

// A stated answer is taken as it is, so a slip in a pasted test is looked for when that is added.
static bool prepare_tests(test_options *asked, const string_list *findings, tl_error *error) {
    testing_options *given = &asked->testing;
    const problem_model *problem = &given->problem.model;
    bool is_ready =
        prepare_problem(&given->problem, samples_needs(problem, findings->count || asked->add),
                        given->budget.jobs, error) &&
        (!asked->add || samples_check_added(problem, error));
    if (asked->add && error->kind == TL_BAD_INPUT)
        say_note("if the slip is in what you pasted, edit or delete the added files");
    return is_ready;
}

static bool passes_tests(test_options *asked, tl_error *error) {
    testing_options *given = &asked->testing;
    const problem_model *problem = &given->problem.model;
    g_auto(string_list) findings = list_earlier_findings(given);
    if (!require_tests(asked, &findings, error))
        return false;
    program_request request = only_request_of(given);
    g_auto(program) tested = {0};
    g_auto(samples_result) outcome = {0};
    progress_start("");
    progress_stage(_("building"));
    bool ran = program_build(&tested, &request, error) && !interrupted();
    progress_end();
    if (ran && tested.built)
        ran = prepare_tests(asked, &findings, error) &&
              samples_run(problem, &tested, &findings, given->budget.jobs, &outcome, error);
    if (!ran)
        return false;
    show_outcome(asked, &tested, &outcome, error);
    if (precompiled_is_due(&tested))
        finish_precompiling(&(side_job){0}, &tested);
    return tested.built && !failure_exists(&outcome.first.search.found);
}

static bool check_usage(const test_options *asked, tl_error *error) {
    const testing_options *given = &asked->testing;
    if (!names_one_program(given))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "test needs one source file, or else a command after --");
    if (asked->add && !given->problem.options.lies_beside_program)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "--add puts a test beside the program, so it goes with `tiltlab test FILE` alone");
    if (asked->watch && given->program.command)
        return TL_FAIL(error, TL_BAD_INPUT, "%s needs the source file of a program", "--watch");
    int descriptor = given->program.command ? -1 : file_open(given->problem.files.items[0], error);
    if (descriptor >= 0)
        close(descriptor);
    return error->kind == TL_NO_ERROR;
}

static int run(void *options, tl_error *error) {
    test_options *asked = options;
    testing_options *given = &asked->testing;
    given->problem.options.use.may_guess = true;
    given->problem.options.needs_only_tests = true;
    if (!check_usage(asked, error) ||
        (asked->add && !add_pasted_test(given->problem.files.items[0], error)) ||
        (asked->watch && !watch_for_saves(&given->problem, !given->output.json, error)) ||
        !open_for_testing(given, error))
        return ALL_IS_WELL;
    if (!passes_tests(asked, error))
        return A_FINDING;
    if (!asked->watch || error->kind != TL_NO_ERROR)
        return ALL_IS_WELL;
    if (!can_be_stressed(&given->problem.model)) {
        say("With a brute force, as brute.py or --reference, this goes on to stress.");
        return ALL_IS_WELL;
    }
    say("Going on to stress.");
    if (given->problem.options.lies_beside_program)
        say_what_lies_beside(&given->problem.model);
    return stress_open_problem(given, error);
}

#define AT(field) FIELD(test_options, field)
static const option_row OPTIONS[] = {
    {.group = TESTING_OPTIONS, AT(testing)},
    {.group = VERBOSE_OPTION, AT(testing.output.verbose)},
    {"watch", NULL,
     N_("Run again on every save, and go on to stress when the tests pass and there is a "
        "reference"),
     AT(watch)},
    {"add", NULL, N_("First add a test: paste its input and its answer"), AT(add)},
    {0}};

const command test_command = {
    .name = "test",
    .arguments = N_("FILE, PROBLEM FILE, or PROBLEM -- COMMAND..."),
    .summary = N_("Run your program on the samples and on earlier findings"),
    .details = N_("It finds the tests beside the file, in oj's test/, and in the files of cph and "
                  "CP Editor, and adds what stress "
                  "has found. It shows the first failure with its difference, or with the line of "
                  "a crash. The options of a search, "
                  "such as --time, are for the stress test of --watch."),
    .example = "tiltlab test my.cpp --watch",
    .options = OPTIONS,
    .options_size = sizeof(test_options),
    .most_files = 1,
    .may_lack_problem = true,
    .run = run,
};
