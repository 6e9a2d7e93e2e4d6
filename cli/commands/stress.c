// tiltlab stress
#include "cli/commands/stress.h"
#include "cli/findings/brief.h"
#include "cli/findings/counterexample.h"
#include "judge/stress/first_look.h"
#include "problem/head_start.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/pool.h"
#include "system/workers.h"

static const double DEFAULT_SECONDS = 10;

typedef struct {
    testing_options testing;
    bool shrink, blind;
} stress_options;

typedef struct {
    testing_options *given;
    program_request request;
    program tested;
    head_start ahead;
    bool has_counterexample;
} program_test;

static void take_first_look(void *listener, const test_cases *stored,
                            const _Atomic double *give_up_at) {
    const program_test *test = listener;
    g_auto(failure) found = {0};
    if (!first_look_fails(&test->given->problem.model, &test->tested, stored, give_up_at, &found))
        return;
    say("It seems to fail %s: %s", path_last_part(tl_text_string(&found.item.name)),
        tl_text_string(&found.result.detail));
    progress_stage(_("building the problem's programs, to make sure"));
}

static void prepare_one(void *shared, uint64_t which, tl_error *error) {
    program_test *test = shared;
    problem_arguments *problem = &test->given->problem;
    if (which == 0) {
        bool ran = program_build(&test->tested, &test->request, error);
        head_start_end(&test->ahead, ran && test->tested.built);
        return;
    }
    prepare_problem(problem, needs_of_search(problem) | CAN_DO_WITHOUT_ANSWERS,
                    test->given->budget.jobs, error);
    if (test->ahead.was_called_off) // The program's own failure is what there is to tell.
        error->kind = TL_NO_ERROR;
}

// The program and the problem's own programs are built side by side, the program first.
static bool prepare_both(program_test *test, tl_error *error) {
    testing_options *given = test->given;
    bool looks_first = !given->output.json && !given->problem.no_fixed;
    test->ahead = (head_start){looks_first ? take_first_look : NULL, test};
    given->problem.model.head_start = &test->ahead;
    progress_start(_("cases"));
    progress_stage(_("building"));
    bool ran = pool_each(budget_of_count(2, given->budget.jobs), prepare_one, test, error);
    given->problem.model.head_start = NULL;
    return ran && !interrupted() && folder_make(out_folder(&given->output), error);
}

static void save_case_at_fault(const output_options *given, const problem_model *problem,
                               const test_case *culprit, tl_error *error) {
    if (error->kind != TL_BAD_INPUT || culprit->input.length == 0)
        return;
    g_autofree char *path = save_problem_fault(given, problem, culprit, &(tl_error){0});
    tl_error first = *error;
    if (path) {
        error->kind = TL_NO_ERROR;
        tl_error_set(error, first.kind, "%s\nThe case is saved as %s", first.message, path);
    }
}

static void tell_of_extra_text(const char *sample) {
    say("It prints extra text, such as \"%s\". The search goes on behind it.", sample);
}

static void tell_of_small_differences(void) {
    say("An output is nearly right. The search goes on for a real difference.");
}

// The explanation can take seconds, in which the user can already read the case.
static void show_counterexample(void *listener, const stress_result *outcome) {
    program_test *test = listener;
    test->has_counterexample = true;
    g_autoptr(json_object) early = json_object_new_object();
    save_case(&test->given->output, "findings", &test->given->problem.model,
              &outcome->search.found.item, early, &(tl_error){0}); // It is saved again, in full.
    if (test->given->output.json)
        return;
    progress_end();
    json_put_count(early, KEY_CASES, outcome->search.tally.cases);
    put_stress_verdict(early, &test->given->problem.model, outcome);
    put_counterexample(early, &test->given->problem.model, &test->tested, outcome);
    print_finding_case(early, test->given->output.verbose);
    output_ok(&(tl_error){0}); // It remembers a failure.
    progress_start(_("cases"));
}

static void precompile(void *tested) {
    precompiled_make(tested);
}

void finish_precompiling(side_job *job, program *tested) {
    progress_start(_("cases"));
    progress_stage(_("precompiling its headers for the next run"));
    if (job->is_running)
        side_job_join(job);
    else if (!interrupted())
        precompiled_make(tested);
    progress_end();
}

static void show_outcome(const program_test *test, json_object *result,
                         const program_search *search, tl_error *error) {
    const output_options *output = &test->given->output;
    note_if_cases_were_cut_short(&test->given->problem.model);
    g_autofree char *label = g_strjoin("-", path_last_part(program_name(&test->request)),
                                       search ? search->label : NULL, NULL);
    if (output->json || !json_member(result, KEY_INPUT)) {
        publish(output, result, label, search ? search->print : stress_result_print, error);
        return;
    }
    save_result(output, result, label, error);
    if (!test->has_counterexample)
        print_finding_case(result, output->verbose);
    print_finding_cause(result, output->verbose);
    json_object_put(result);
}

static int test_as_asked(testing_options *given, const stress_options *asked,
                         const program_search *search, tl_error *error) {
    const output_options *output = &given->output;
    program_test test = {given, only_request_of(given)};
    g_autofree char *findings = findings_folder(output, given->problem.model.storage);
    bool ran = prepare_both(&test, error);
    stress_job job = search_of(&given->problem, &given->budget, DEFAULT_SECONDS);
    job.findings = findings;
    job.shrinks_files = asked->shrink;
    job.guided.when = asked->blind ? GUIDE_NEVER : GUIDE_LATER;
    job.repairs = !given->no_repair;
    job.on_extra_text = output->json ? NULL : tell_of_extra_text;
    job.on_small_differences = output->json ? NULL : tell_of_small_differences;
    job.on_counterexample = show_counterexample;
    job.listener = &test;
    stress_result outcome = {0};
    bool precompiles = ran && precompiled_is_due(&test.tested);
    side_job precompiling = {0};
    if (precompiles && given->budget.jobs > 1)
        side_job_try(&precompiling, precompile, &test.tested);
    progress_start(_("cases"));
    if (ran && test.tested.built)
        ran = search ? search->run(search->own, &job, &test.tested, &outcome, error)
                     : stress_run(&job, &test.tested, &outcome, error);
    progress_end();
    bool passed = test.tested.built && !failure_exists(&outcome.search.found);
    // A finding stands, even if its shrinking or its explanation was cut short.
    ran |= test.has_counterexample || (interrupted() && failure_exists(&outcome.search.found));
    json_object *result = ran ? stress_result_record(output, given->program.language, &job,
                                                     &test.tested, &outcome, error)
                              : NULL;
    if (ran && search)
        search->record(search->own, &test.tested, result);
    if (ran)
        show_outcome(&test, result, search, error);
    else if (!interrupted())
        save_case_at_fault(output, job.problem, &outcome.search.culprit, error);
    output_ok(error); // A signal that is waiting ends the process when the program is freed.
    if (precompiles)
        finish_precompiling(&precompiling, &test.tested);
    stress_result_free(&outcome);
    program_free(&test.tested);
    return passed ? ALL_IS_WELL : A_FINDING;
}

int test_program(testing_options *given, bool shrinks_cases, const program_search *search,
                 tl_error *error) {
    return test_as_asked(given, &(stress_options){.shrink = shrinks_cases, .blind = true}, search,
                         error);
}

int stress_open_problem(testing_options *given, tl_error *error) {
    return test_as_asked(given, &(stress_options){0}, NULL, error);
}

static int run(void *options, tl_error *error) {
    stress_options *given = options;
    if (!names_one_program(&given->testing))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "stress needs one source file, or else a command after --");
    if (given->shrink && !given->testing.problem.cases.count)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--shrink goes with --case; other findings are always shrunk");
    given->testing.problem.options.use.may_guess = true;
    return open_for_testing(&given->testing, error)
               ? test_as_asked(&given->testing, given, NULL, error)
               : ALL_IS_WELL;
}

#define AT(field) FIELD(stress_options, field)

static const option_row OPTIONS[] = {
    {.group = TESTING_OPTIONS, AT(testing)},
    {.group = CASE_OPTIONS, AT(testing.problem), .without = "--answer"},
    {.group = VERBOSE_OPTION, AT(testing.output.verbose)},
    {"shrink", NULL, N_("With --case: shrink the case if the program fails on it"), AT(shrink)},
    {"blind", NULL, N_("Try only generated cases, and never let the program's coverage guide them"),
     AT(blind)},
    {0}};

const command stress_command = {
    .name = "stress",
    .arguments = N_("FILE [REFERENCE [GENERATOR]], PROBLEM FILE, or PROBLEM -- COMMAND..."),
    .summary = N_("Find a small case that your program gets wrong, and why"),
    .details =
        N_("With no PROBLEM it uses what lies beside the file: a brute force such as brute.py, "
           "samples, "
           "and input.spec, which holds the statement's input section. "
           "Builds the file as a judge would, and tries cases until one fails or 10 seconds have "
           "passed. The finding is shrunk, explained and saved under --out (default: tiltlab-out), "
           "where the next run tries it first. The program runs with your rights, unless it is a "
           "collection's."),
    .example = "tiltlab stress 13460 my.py",
    .options = OPTIONS,
    .options_size = sizeof(stress_options),
    .most_files = 1,
    .may_lack_problem = true,
    .run = run,
};
