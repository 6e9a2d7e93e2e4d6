// tiltlab fuzz
#include "base/memory.h"
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/commands/fuzz_program.h"
#include "cli/options/requests.h"
#include "cli/output/disputes.h"
#include "cli/output/stories.h"
#include "fuzz/libfuzzer.h"
#include "system/files.h"

#include <string.h>

static void print(const json_object *result) {
    double runs = json_number(result, KEY_CASES);
    printf(P_("fuzz %s, target %s: %s run in %.1f s under ASan and UBSan",
              "fuzz %s, target %s: %s runs in %.1f s under ASan and UBSan", runs),
           json_string(result, KEY_PROBLEM), json_string(result, KEY_TARGET),
           grouped((uint64_t)runs).digits, json_number(result, KEY_SECONDS));
    if (json_number(result, KEY_LEGAL_CASES) > 0)
        printf(_(", %.1f%% of them legal cases"),
               100 * json_number(result, KEY_LEGAL_CASES) / runs);
    if (!json_member(result, KEY_INPUT))
        printf(_(", %.0f edges and %.0f features%s: nothing found%s"),
               json_number(result, KEY_EDGES), json_number(result, KEY_FEATURES), colour(GOOD),
               colour(PLAIN));
    putchar('\n');
    print_solver_finding(result);
}

static void record_crash(const options *given, const fuzz_job *job, const fuzz_result *outcome,
                         json_object *result, tl_error *error) {
    tl_span input = tl_text_span(&outcome->crash_input);
    json_put_span(result, KEY_INPUT, input);
    json_put_string(result, KEY_REASON, _("a crash, a hang or a sanitizer's report"));
    json_put_string(result, KEY_LOG, tl_text_string(&outcome->crash_log));
    if (!job->parser) // Or else reading the input is the very thing that crashes.
        add_missing_stories(result);
    const char *id = given->builtin->problem->id;
    finding_files files = {id, &(test_case){.input = outcome->crash_input}};
    list_add(&files.before, "env");
    list_adopt(&files.before, string_format("TILTLAB_PROBLEM=%s", id));
    list_adopt(&files.before, fuzz_target_path(job));
    save_finding(given, &files, result, error);
}

static json_object *describe(const options *given, const fuzz_job *job, const fuzz_result *outcome,
                             tl_error *error) {
    json_object *result =
        solver_result_of("fuzz", given, job->seed, outcome->runs, outcome->seconds);
    json_put_int(result, KEY_DISAGREEMENTS, outcome->crashed || outcome->finding.input);
    json_put_string(result, KEY_TARGET, job->parser ? "parser" : "solvers");
    json_put_count(result, KEY_LEGAL_CASES, outcome->legal_runs);
    json_put_count(result, KEY_EDGES, outcome->edges);
    json_put_count(result, KEY_FEATURES, outcome->features);
    put_solver_names(result, &job->solvers);
    json_object *history = json_put_array(result, KEY_HISTORY);
    for (size_t i = 0; i < outcome->history_length; i++) {
        json_object *sample = json_put_object(history, NULL);
        json_put_real(sample, KEY_SECONDS, outcome->history[i].seconds);
        json_put_count(sample, KEY_CASES, outcome->history[i].runs);
        json_put_count(sample, KEY_FEATURES, outcome->history[i].features);
    }
    if (outcome->crashed)
        record_crash(given, job, outcome, result, error);
    record_solver_finding(given, &job->solvers, &outcome->finding, result, error);
    return result;
}

static int fuzz(const options *given, fuzz_job *job, tl_error *error) {
    job->seed = choose_seed(given);
    fuzz_result outcome = {0};
    progress_start(_("runs"));
    bool ran = given->merge.count
                   ? fuzz_merge(job, given->merge.items, &outcome, error)
                   : folder_make(out_folder(given), error) && fuzz_run(job, &outcome, error);
    progress_end();
    bool found = outcome.crashed || outcome.finding.input;
    // A merge that finds nothing has no result to put in the place of the last real run's.
    if (ran && (found || !given->merge.count) && folder_make(out_folder(given), error))
        publish(given, describe(given, job, &outcome, error),
                job->parser ? "parser" : given->inject, print, error);
    else if (ran && given->json && !found)
        print_json(describe(given, job, &outcome, error));
    fuzz_result_free(&outcome);
    return found ? A_FINDING : ALL_IS_WELL;
}

static int fuzz_solvers(const options *given, tl_error *error) {
    fuzz_job job = {.builtin = given->builtin,
                    .fault = given->inject,
                    .corpus = given->corpus,
                    .parser = given->target && strcmp(given->target, "parser") == 0,
                    .without_seeds = given->no_seeds,
                    .budget = fuzz_budget(given)};
    if (option_for_programs(given))
        return TL_FAIL(error, TL_BAD_INPUT, "%s needs the source file of a program",
                       option_for_programs(given));
    if (given->target && !job.parser && strcmp(given->target, "solvers") != 0)
        return TL_FAIL(error, TL_BAD_INPUT, "no target '%s'; choose from solvers, parser",
                       given->target);
    if (job.parser && given->inject)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--inject needs the target solvers: the parser's runs no solver");
    if (!solvers_with_fault(given->builtin, given->inject, &job.solvers, error))
        return ALL_IS_WELL;
    int status = fuzz(given, &job, error);
    solvers_free(&job.solvers);
    return status;
}

static int run(const options *given, tl_error *error) {
    if (given->merge.count && !given->corpus)
        return TL_FAIL(error, TL_BAD_INPUT, "--merge needs --corpus, the folder to add to");
    if (!given->files.count && !given->command && given->builtin)
        return fuzz_solvers(given, error);
    if ((given->files.count == 1) == (given->command != NULL))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "fuzz needs one source file, or else a command after --; only a built-in "
                       "problem has solvers of its own to fuzz");
    if (given->inject || given->target || given->no_seeds)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--inject, --target and --no-seeds are for the compiled-in solvers, and not "
                       "for a program");
    return with_problem(given, fuzz_program, error);
}

const command fuzz_command = {
    .name = "fuzz",
    .arguments = N_("PROBLEM [FILE], or PROBLEM -- COMMAND..."),
    .summary = N_("Find a rare mistake with libFuzzer, in your program or in the solvers"),
    .details =
        N_("With a program it works as `stress` does, but the program's own coverage guides "
           "the search, and a pass lists the lines that no case reached. Without one it "
           "cross-checks the compiled-in solvers under sanitizers. New inputs are kept only "
           "with --corpus. A finding is shrunk and saved under --out (default: tiltlab-out). "
           "With neither --count nor --time it runs for 10 seconds."),
    .example = "tiltlab fuzz 13460 my.py --time 60 --corpus my-corpus",
    .option_names = " count time seed jobs time-limit memory-limit language flags inject corpus "
                    "merge no-seeds target out json ",
    .takes_any_problem = true,
    .most_files = 1,
    .run = run,
};
