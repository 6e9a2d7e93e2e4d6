// tiltlab judge
#include "base/memory.h"
#include "cli/findings/findings.h"
#include "cli/grading/class_table.h"
#include "cli/grading/feedback.h"
#include "cli/options/suites.h"
#include "cli/output/verdicts.h"
#include "judge/grade/judge_all.h"
#include "system/files.h"
#include "system/interrupt.h"

#include "judge/suite/scores.h"
#include <errno.h>
#include <string.h>

typedef struct {
    testing_options testing;
    const char *feedback;
    bool show_tests, show_repair, csv, afresh;
} judge_options;

typedef struct {
    judge_options *given;
    saved_tables earlier;
    program_set class;
    test_suite suite;
    cache_key settings;
    judgement *outcomes;
    feedback feedback;
    json_object *earlier_rows; // NULL if everything is to be run.
} judging;

static json_object *result_of(const judging *run, tl_error *error) {
    const judge_options *given = run->given;
    const test_suite *suite = &run->suite;
    json_object *result = json_result("judge", suite->problem->id);
    put_problem(result, suite->problem);
    if (given->testing.problem.suite)
        json_put_string(result, KEY_SUITE, given->testing.problem.suite);
    else
        json_put_count(result, KEY_SEED, suite->seed);
    json_put_count(result, KEY_SUITE_CASES, suite->cases.count);
    json_put_string(result, KEY_SETTINGS_SHA256, run->settings.digits);
    json_put_strings(result, KEY_UNUSED, suite->unused.items);
    put_most_scores(result, suite);
    json_object *programs = json_put_array(result, KEY_PROGRAMS);
    students all = students_of(&run->class.handed_in);
    for (size_t i = 0, owner = 0; i < run->class.handed_in.count; i++) {
        const submission *handed_in = &run->class.handed_in.items[i];
        owner += i == all.items[owner].first + all.items[owner].count;
        json_object *entry = json_put_object(programs, NULL);
        json_put_string(entry, KEY_PATH, handed_in->name);
        json_put_string(entry, KEY_PLACE, handed_in->place);
        if (handed_in->student)
            json_put_string(entry, KEY_STUDENT, handed_in->student);
        json_put_string(entry, KEY_STUDENT_NAME, all.items[owner].name);
        put_judgement(entry, suite, &run->outcomes[i], suite->groups != NULL);
        json_put_bool(entry, KEY_CONFINED, run->class.requests[i].confined.landlock_version > 0);
        if (run->outcomes[i].failed_case)
            save_case(&given->testing.output, "findings", suite->problem,
                      run->outcomes[i].failed_case, entry, error);
        if (run->feedback.paths && run->feedback.paths[i])
            json_put_string(entry, KEY_FEEDBACK, run->feedback.paths[i]);
    }
    students_free(&all);
    return result;
}

static void explain_failures(judging *run, json_object *result, const char *label,
                             tl_error *error) {
    feedback_explain(&run->feedback, error);
    g_autoptr(json_object) fuller = NULL;
    json_object_deep_copy(json_member(result, KEY_PROGRAMS), &fuller, NULL);
    feedback_put_findings(&run->feedback, fuller);
    class_table_amend(&run->given->testing.output, result, label, fuller, error);
}

// A run in which something broke, or nothing could be built with new settings, does not replace a
// table that was saved.
static int publish_table(judging *run, tl_error *error) {
    const judge_options *given = run->given;
    const judgement *outcomes = run->outcomes;
    size_t count = run->class.handed_in.count, judged = 0, built = 0, passed = 0;
    for (const judgement *outcome = outcomes; outcome < outcomes + count; outcome++) {
        if (outcome->error.kind != TL_NO_ERROR) {
            tl_error_set(error, outcome->error.kind, "%s", outcome->error.message);
            continue;
        }
        judged++;
        built += outcome->verdict != COMPILE_ERROR;
        passed += outcome->verdict == PASSED;
    }
    if (judged == 0)
        return A_FINDING;
    tl_error saving = {0};
    feedback_write_verdicts(&run->feedback, &run->suite, outcomes, &saving);
    g_autoptr(json_object) result = result_of(run, &saving);
    bool incomplete = judged < count || (built == 0 && saved_tables_differ(&run->earlier, result));
    const char *label = incomplete ? INCOMPLETE : NULL;
    if (incomplete) {
        g_autofree char *stem = result_stem(result, label);
        say("%s, so this table is saved as %s and replaces no whole one",
            judged < count ? _("not every program could be judged")
                           : _("no program could be built"),
            stem);
    }
    class_table_save(&given->testing.output, result, label, &run->class.handed_in, &saving);
    show_result(&given->testing.output, json_object_get(result),
                given->csv ? verdicts_print_csv : verdicts_print);
    output_ok(&saving); // The table can be read while the rest goes on.
    if (given->feedback)
        explain_failures(run, result, label, &saving);
    if (saving.kind != TL_NO_ERROR)
        *error = saving;
    return passed == count ? ALL_IS_WELL : A_FINDING;
}

// A program may have had a fair use for what it was refused.
static void note_refusals(const judging *run) {
    for (size_t i = 0; i < run->class.handed_in.count; i++) {
        const program_request *request = &run->class.requests[i];
        const judgement *outcome = &run->outcomes[i];
        const char *detail = tl_text_string(&outcome->detail);
        // Not translated: the program's own words.
        bool may_be_refused = strcasestr(detail, "permission denied") ||
                              strstr(detail, tl_cause(EACCES)) ||
                              (request->command && outcome->verdict == RUNTIME_ERROR);
        if (request->confined.landlock_version && may_be_refused)
            say_note("%s may have failed because it was confined; --no-sandbox turns that off",
                     run->class.handed_in.items[i].name);
    }
}

static int judge_and_publish(judging *run, tl_error *error) {
    size_t count = run->class.handed_in.count;
    search_budget budget = budget_of(&run->given->testing.budget, 0);
    run->outcomes = tl_allocate(count, sizeof *run->outcomes);
    progress_start(_("programs judged"));
    interrupt_hold(); // Until the verdicts so far are saved.
    run->settings = judge_settings(&run->given->testing.program, &run->suite);
    earlier_verdicts earlier = {judging_key(run->suite.problem, run->settings.digits),
                                run->earlier_rows};
    judge_all(&run->suite, &run->class.handed_in, run->class.requests, &budget, &earlier,
              run->outcomes);
    progress_end();
    size_t unchanged = 0;
    for (size_t i = 0; i < count; i++)
        unchanged += run->outcomes[i].is_recalled;
    if (unchanged)
        say_note("programs that are unchanged, and keep their verdicts: %zu; --afresh runs them "
                 "again",
                 unchanged);
    note_refusals(run);
    int status = publish_table(run, error);
    interrupt_release();
    for (size_t i = 0; i < count; i++)
        judgement_free(&run->outcomes[i]);
    free(run->outcomes);
    return status;
}

// Who is judged late or again gets the tests that the rest of the class had.
static bool open_tests(judging *run, tl_error *error) {
    testing_options *testing = &run->given->testing;
    seed_option *seed = &testing->budget.seed;
    if (!run->given->testing.problem.suite && !seed->is_given && testing->problem.model.generates &&
        !testing->problem.model.package &&
        saved_tables_seed(&run->earlier, &run->class.handed_in, run->given->afresh, &seed->value)) {
        seed->is_given = true;
        say("seed %llu, as for the rest of the class", (unsigned long long)seed->value);
    }
    // Whoever names a single program wants it run.
    if (!run->given->afresh && run->class.handed_in.count > 1)
        run->feedback.earlier = run->earlier_rows = saved_tables_rows(&run->earlier);
    // For a package, only the feedback needs the references and the validators.
    return suite_of(testing, testing->problem.suite, false, &run->suite, error) &&
           (!run->given->feedback || !testing->problem.model.package ||
            prepare_problem(&testing->problem, NEEDS_ALL, testing->budget.jobs, error));
}

static int judge(judge_options *given, tl_error *error) {
    testing_options *testing = &given->testing;
    judging run = {given, saved_tables_load(&testing->output, &testing->problem.model),
                   .feedback = {given->feedback,
                                {given->show_tests, !testing->no_repair, given->show_repair},
                                testing->budget.jobs}};
    run.class =
        (program_set){(const known_program *)run.earlier.known->data, run.earlier.known->len};
    program_set_hide(&run.class, given->testing.problem.suite);
    program_set_hide(&run.class, given->feedback);
    int status = ALL_IS_WELL;
    if (program_set_gather(&run.class, testing, testing->problem.files.items, CONFINE_ALL, error) &&
        folder_make(out_folder(&testing->output), error) &&
        feedback_open(&run.feedback, &run.class, error) && open_tests(&run, error))
        status = judge_and_publish(&run, error);
    suite_free(&run.suite);
    feedback_close(&run.feedback);
    program_set_free(&run.class);
    saved_tables_free(&run.earlier);
    json_object_put(run.earlier_rows);
    return status;
}

static int run(void *options, tl_error *error) {
    judge_options *given = options;
    if (!names_programs(&given->testing))
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "an argument is missing; judge needs files, a folder, or a command after --");
    if (given->csv && given->testing.output.json)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "choose one of --csv and --json; both are saved under --out anyway");
    if (given->show_repair && given->testing.no_repair)
        return TL_FAIL(error, TL_BAD_INPUT, "choose one of --show-repair and --no-repair");
    given->testing.problem.options.use.keeps_to_tests = true;
    return open_for_testing(&given->testing, error) ? judge(given, error) : ALL_IS_WELL;
}

#define AT(field) FIELD(judge_options, field)

static const option_row OPTIONS[] = {
    {.group = TESTING_OPTIONS, AT(testing), .without = "--count --time"},
    {.group = SUITE_OPTION, AT(testing.problem.suite)},
    {"feedback", "DIR", N_("Write one file for each student there, to hand over"), AT(feedback)},
    {"show-tests", NULL, N_("With --feedback: quote failing tests that are no samples, too"),
     AT(show_tests)},
    {"show-repair", NULL,
     N_("With --feedback: show the edit that mends a program, and not only its line"),
     AT(show_repair)},
    {.group = AFRESH_OPTION, AT(afresh)},
    {"csv", NULL, N_("Print CSV in place of the text"), AT(csv)},
    {0}};

const command judge_command = {
    .name = "judge",
    .arguments = N_("PROBLEM FILE-OR-FOLDER..., or PROBLEM -- COMMAND..."),
    .heading = N_("For teachers"),
    .summary = N_("Give programs their verdicts on a test set"),
    .details =
        N_("A folder or a zip holds a class: a file, a subfolder or a zip for each student. Runs "
           "every case in a fresh process under the problem's limits; a program is stopped after "
           "its second time-out. The table is saved as JSON and CSV under --out (default: "
           "tiltlab-out); judging again updates it, and runs only what has changed. "
           "--feedback adds a file for "
           "each student, with a small failing case that is no hidden test, and its explanation. "
           "Programs are built and run confined: they cannot read your files or each other's, or "
           "use the network."),
    .example = "tiltlab judge 13460 class/",
    .options = OPTIONS,
    .options_size = sizeof(judge_options),
    .most_files = SIZE_MAX,
    .run = run,
};
