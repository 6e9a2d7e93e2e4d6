// tiltlab judge
#include "base/memory.h"
#include "base/translation.h"
#include "cli/commands.h"
#include "cli/entrants.h"
#include "cli/feedback.h"
#include "cli/findings.h"
#include "cli/requests.h"
#include "cli/results.h"
#include "cli/verdicts.h"
#include "judge/judgement.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const options *given;
    entrants class;
    test_suite suite;
    judgement *outcomes;
    feedback sheets;
} judging;

static void describe(const char *path, const judgement *outcome, json_object *entry) {
    bool judged = outcome->error.kind == TL_NO_ERROR;
    json_put_string(entry, KEY_PATH, path);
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
    json_put_strings(result, KEY_UNUSED, suite->unused.items);
    json_object *programs = json_put_array(result, KEY_PROGRAMS);
    for (size_t i = 0; i < run->class.handed_in.count; i++) {
        json_object *entry = json_put_object(programs, NULL);
        describe(run->class.handed_in.items[i].name, &run->outcomes[i], entry);
        json_put_bool(entry, KEY_CONFINED, run->class.requests[i].confined.landlock_version > 0);
        if (run->outcomes[i].failed_case)
            save_case(given, "findings", suite->problem, run->outcomes[i].failed_case, entry,
                      error);
        if (run->sheets.paths && run->sheets.paths[i])
            json_put_string(entry, KEY_FEEDBACK, run->sheets.paths[i]);
    }
    return result;
}

// With a byte-order mark, without which spreadsheets misread Hangul in the names.
static void save_csv(const options *given, const json_object *result, const char *label,
                     tl_error *error) {
    tl_text text = {0};
    tl_text_add(&text, "\xEF\xBB\xBF");
    verdicts_write_csv(result, &text);
    char *stem = result_stem(result, label), *name = string_format("%s.csv", stem);
    file_write_in(out_folder(given), name, tl_text_span(&text), error);
    free(name);
    free(stem);
    tl_text_free(&text);
}

static bool has_earlier_table(const options *given, const json_object *result) {
    char *stem = result_stem(result, NULL),
         *path = string_format("%s/%s.json", out_folder(given), stem);
    bool exists = path_exists(path);
    free(path);
    free(stem);
    return exists;
}

// Adds the explanations to the saved table, unless another run has replaced that meanwhile.
static void save_findings(const judging *run, json_object *result, const char *label,
                          tl_error *error) {
    const char *folder = out_folder(run->given);
    char *stem = result_stem(result, label), *path = string_format("%s/%s.json", folder, stem);
    tl_text table = {0};
    json_write(result, &table);
    int lock = folder_lock(folder);
    if (!file_differs(path, tl_text_span(&table)) &&
        feedback_put_findings(&run->sheets, json_member(result, KEY_PROGRAMS)))
        json_save(result, folder, path_last_part(path), error);
    if (lock >= 0)
        close(lock);
    tl_text_free(&table);
    free(path);
    free(stem);
}

// A run in which something broke, or nothing could be built, does not replace a table that was
// saved.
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
    json_object *result = result_of(run, &saving);
    bool incomplete = judged < count || (built == 0 && has_earlier_table(given, result));
    const char *label = incomplete ? "incomplete" : NULL;
    if (incomplete) {
        char *stem = result_stem(result, label);
        say("%s, so this table is saved as %s and replaces no whole one",
            judged < count ? _("not every program could be judged")
                           : _("no program could be built"),
            stem);
        free(stem);
    }
    save_csv(given, result, label, &saving);
    publish(given, json_object_get(result), label, given->csv ? verdicts_print_csv : verdicts_print,
            &saving);
    output_ok(&saving); // The table can be read while the rest goes on.
    feedback_explain(&run->sheets, &saving);
    if (given->feedback)
        save_findings(run, result, label, &saving);
    json_object_put(result);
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
                              (!request->path && outcome->verdict == RUNTIME_ERROR);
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
    judge_all(&run->suite, run->class.requests, count, &budget, run->outcomes);
    progress_end();
    note_refusals(run);
    int status = interrupted() ? ALL_IS_WELL : publish_table(run, error);
    for (size_t i = 0; i < count; i++)
        judgement_free(&run->outcomes[i]);
    free(run->outcomes);
    return status;
}

static int judge(const options *given, task *problem, tl_error *error) {
    judging run = {given};
    int status = ALL_IS_WELL;
    if (entrants_gather(given, problem, given->files.items, CONFINE_ALL, &run.class, error) &&
        folder_make(out_folder(given), error) &&
        feedback_open(&run.sheets, given, &run.class, error) &&
        suite_of(given, problem, given->suite, &run.suite, error))
        status = judge_and_publish(&run, error);
    suite_free(&run.suite);
    feedback_close(&run.sheets);
    entrants_free(&run.class);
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
    return with_task(given, judge, error);
}

const command judge_command = {
    .name = "judge",
    .arguments = N_("PROBLEM FILE-OR-FOLDER..., or PROBLEM -- COMMAND..."),
    .summary = N_("Give programs their verdicts on a test set"),
    .details =
        N_("A folder holds a class: a file or a subfolder for each student. Runs every case in "
           "a fresh process under the problem's limits; a program is "
           "stopped after its second time-out. The table is saved as JSON and CSV under --out "
           "(default: tiltlab-out). --feedback adds a file for each student, with a small failing "
           "case and its explanation. Where the kernel has Landlock, programs are built and run "
           "confined: they cannot read your files or each other's, or use the network."),
    .example = "tiltlab judge 13460 class/",
    .option_names =
        " suite feedback show-tests seed jobs time-limit memory-limit language flags out json csv ",
    .takes_any_problem = true,
    .most_files = SIZE_MAX,
    .run = run,
};
