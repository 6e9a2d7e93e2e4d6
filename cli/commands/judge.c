// tiltlab judge
#include "base/memory.h"
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/grading/class_table.h"
#include "cli/grading/feedback.h"
#include "cli/grading/judge_settings.h"
#include "cli/options/entrants.h"
#include "cli/options/requests.h"
#include "cli/output/findings.h"
#include "cli/output/results.h"
#include "cli/output/verdicts.h"
#include "judge/grade/judgement.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const options *given;
    saved_tables earlier;
    entrants class;
    test_suite suite;
    judgement *outcomes;
    feedback sheets;
} judging;

static void describe(const submission *handed_in, const judgement *outcome, json_object *entry) {
    bool judged = outcome->error.kind == TL_NO_ERROR;
    json_put_string(entry, KEY_PATH, handed_in->name);
    json_put_string(entry, KEY_PLACE, handed_in->place);
    if (handed_in->student)
        json_put_string(entry, KEY_STUDENT, handed_in->student);
    json_put_string(entry, KEY_VERDICT, judged ? verdict_name(outcome->verdict) : NULL);
    json_put_count(entry, KEY_CASES, outcome->passed);
    json_put_count(entry, KEY_CASES_RUN, outcome->run);
    json_put_real(entry, KEY_WORST_SECONDS, outcome->worst_seconds);
    json_put_count(entry, KEY_PEAK_BYTES, (uint64_t)outcome->peak_bytes);
    json_put_string(entry, KEY_FIRST_FAILURE, judged ? outcome->first_failure : NULL);
    json_put_string(entry, KEY_DETAIL,
                    judged ? tl_text_string(&outcome->detail) : outcome->error.message);
    if (!outcome->failed_case)
        return;
    json_put_span(entry, KEY_GOT, tl_text_span(&outcome->output));
    json_put_count(entry, KEY_GOT_BYTES, outcome->output_bytes);
    json_put_span(entry, KEY_STDERR, tl_text_span(&outcome->errors));
}

static json_object *result_of(const judging *run, tl_error *error) {
    const options *given = run->given;
    const test_suite *suite = &run->suite;
    json_object *result = json_result("judge", suite->problem->id);
    put_problem(result, suite->problem);
    if (given->suite)
        json_put_string(result, KEY_SUITE, given->suite);
    else
        json_put_count(result, KEY_SEED, suite->seed);
    json_put_count(result, KEY_SUITE_CASES, suite->cases.count);
    cache_key settings = judge_settings(given, suite);
    json_put_string(result, KEY_SETTINGS_SHA256, settings.digits);
    json_put_strings(result, KEY_UNUSED, suite->unused.items);
    json_object *programs = json_put_array(result, KEY_PROGRAMS);
    for (size_t i = 0; i < run->class.handed_in.count; i++) {
        json_object *entry = json_put_object(programs, NULL);
        describe(&run->class.handed_in.items[i], &run->outcomes[i], entry);
        json_put_bool(entry, KEY_CONFINED, run->class.requests[i].confined.landlock_version > 0);
        if (run->outcomes[i].failed_case)
            save_case(given, "findings", suite->problem, run->outcomes[i].failed_case, entry,
                      error);
        if (run->sheets.paths && run->sheets.paths[i])
            json_put_string(entry, KEY_FEEDBACK, run->sheets.paths[i]);
    }
    return result;
}

static void explain_failures(judging *run, json_object *result, const char *label,
                             tl_error *error) {
    feedback_explain(&run->sheets, error);
    g_autoptr(json_object) fuller = NULL;
    json_object_deep_copy(json_member(result, KEY_PROGRAMS), &fuller, NULL);
    feedback_put_findings(&run->sheets, fuller);
    class_table_amend(run->given, result, label, fuller, error);
}

// A run in which something broke, or nothing could be built with new settings, does not replace a
// table that was saved.
static int publish_table(judging *run, tl_error *error) {
    const options *given = run->given;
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
    feedback_write_verdicts(&run->sheets, &run->suite, outcomes, &saving);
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
    class_table_save(given, result, label, &run->class.handed_in, &saving);
    show_result(given, json_object_get(result), given->csv ? verdicts_print_csv : verdicts_print);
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
            say("note: %s may have failed because it was confined; --no-sandbox turns that off",
                run->class.handed_in.items[i].name);
    }
}

static int judge_and_publish(judging *run, tl_error *error) {
    size_t count = run->class.handed_in.count;
    search_budget budget = budget_of(run->given, 0);
    run->outcomes = tl_allocate(count, sizeof *run->outcomes);
    progress_start(_("programs judged"));
    interrupt_hold(); // Until the verdicts so far are saved.
    judge_all(&run->suite, &run->class.handed_in, run->class.requests, &budget, run->outcomes);
    progress_end();
    note_refusals(run);
    int status = publish_table(run, error);
    interrupt_release();
    for (size_t i = 0; i < count; i++)
        judgement_free(&run->outcomes[i]);
    free(run->outcomes);
    return status;
}

// Who is judged late or again gets the tests that the rest of the class had.
static bool open_tests(judging *run, problem_model *problem, tl_error *error) {
    options seeded = *run->given;
    if (!seeded.suite && !seeded.has_seed && problem->generates &&
        saved_tables_seed(&run->earlier, &run->class.handed_in, &seeded.seed)) {
        seeded.has_seed = true;
        say("seed %llu, as for the rest of the class", (unsigned long long)seeded.seed);
    }
    return suite_of(&seeded, problem, seeded.suite, &run->suite, error);
}

static int judge(const options *given, problem_model *problem, tl_error *error) {
    judging run = {given, saved_tables_load(given, problem)};
    run.class = (entrants){run.earlier.known, run.earlier.known_count};
    int status = ALL_IS_WELL;
    if (entrants_gather(given, problem, given->files.items, CONFINE_ALL, &run.class, error) &&
        folder_make(out_folder(given), error) &&
        feedback_open(&run.sheets, given, &run.class, error) && open_tests(&run, problem, error))
        status = judge_and_publish(&run, error);
    suite_free(&run.suite);
    feedback_close(&run.sheets);
    entrants_free(&run.class);
    saved_tables_free(&run.earlier);
    return status;
}

static int run(const options *given, tl_error *error) {
    if (given->files.count == 0 && !given->command)
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "an argument is missing; judge needs files, a folder, or a command after --");
    if (given->csv && given->json)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "choose one of --csv and --json; both are saved under --out anyway");
    return with_problem(given, judge, error);
}

const command judge_command = {
    .name = "judge",
    .arguments = N_("PROBLEM FILE-OR-FOLDER..., or PROBLEM -- COMMAND..."),
    .summary = N_("Give programs their verdicts on a test set"),
    .details =
        N_("A folder or a zip holds a class: a file, a subfolder or a zip for each student. Runs "
           "every case in a fresh process under the problem's limits; a program is stopped after "
           "its second time-out. The table is saved as JSON and CSV under --out (default: "
           "tiltlab-out), and judging a student again updates that row. --feedback adds a file for "
           "each student, with a small failing case that is no hidden test, and its explanation. "
           "Programs are built and run confined: they cannot read your files or each other's, or "
           "use the network."),
    .example = "tiltlab judge 13460 class/",
    .option_names =
        " suite feedback show-tests seed jobs time-limit memory-limit language flags out json csv ",
    .takes_any_problem = true,
    .most_files = SIZE_MAX,
    .run = run,
};
