// tiltlab fuzz
#include "base/characters.h"
#include "cli/commands/stress.h"
#include "cli/findings/solver_findings.h"
#include "fuzz/libfuzzer/libfuzzer.h"
#include "system/files.h"

#include "judge/stress/stress.h"
#include <math.h>
#include <string.h>

static const double DEFAULT_SECONDS = 10;
enum { SHOWN_LINES = 20, SHOWN_BYTES_OF_A_LINE = 100 };

typedef struct {
    testing_options testing;
    string_list merge, added, cases;
    const char *corpus, *inject, *target;
    bool no_seeds;
} fuzz_options;

typedef struct {
    guided_options options;
    search_budget budget;
    const guided_result *learnt;
} guided_search;

// A merge that ended early would drop inputs without a word.
static search_budget fuzz_budget(const fuzz_options *given) {
    return given->merge.count ? (search_budget){UINT64_MAX, INFINITY, 1, progress_count}
                              : budget_of(&given->testing.budget, DEFAULT_SECONDS);
}

static bool search_guided(void *own, const stress_job *job, const program *tested,
                          stress_result *outcome, tl_error *error) {
    guided_search *search = own;
    stress_job bounded = *job; // Unlike stress, it goes on after a problem's fixed cases.
    bounded.budget = search->budget;
    bounded.guided = search->options;
    search->learnt = &outcome->guided;
    return stress_run(&bounded, tested, outcome, error);
}

static void put_unreached(json_object *result, const program *tested, const line_list *missed) {
    json_object *lines = json_put_array(result, KEY_UNREACHED);
    tl_span rest = tl_text_span(&tested->source), line = {"", 0};
    int number = 0;
    for (size_t i = 0; i < missed->count; i++) {
        for (; number < missed->numbers[i]; number++)
            line = tl_span_line(&rest);
        json_object *entry = json_put_object(lines, NULL);
        json_put_int(entry, KEY_LINE, number);
        g_autofree char *text = g_strndup(line.data, line.length);
        json_put_string(entry, KEY_TEXT, g_strstrip(text));
    }
}

static void record_guided(void *own, const program *tested, json_object *result) {
    static const char *const sources[] = {
        [BY_OWN_COVERAGE] = "program", [BY_REFERENCE] = "reference", [BY_FEATURES] = "features"};
    const guided_result *learnt = ((const guided_search *)own)->learnt;
    json_put_string(result, KEY_COMMAND, "fuzz");
    json_put_string(result, KEY_GUIDANCE, learnt->began ? sources[learnt->source] : NULL);
    json_put_count(result, KEY_TRACED_RUNS, learnt->traced);
    json_put_count(result, KEY_EDGES, learnt->edges);
    json_put_count(result, KEY_FEATURES, learnt->features);
    if (learnt->knows_lines)
        put_unreached(result, tested, &learnt->missed);
    else
        json_put(result, KEY_UNREACHED, NULL);
    for (size_t i = 0; i < learnt->notes.count; i++)
        json_put_string(json_member(result, KEY_NOTES), NULL, learnt->notes.items[i]);
}

static void print_unreached(const json_object *lines) {
    size_t count = json_length(lines);
    puts(count ? _("None of them reached these lines, so a mistake there may have gone unseen:")
               : _("Between them they reached every line."));
    tl_text text = {0};
    for (size_t i = 0; i < count && i < SHOWN_LINES; i++) {
        tl_text_format(&text, "%6.0f | ", json_number(json_item(lines, i), KEY_LINE));
        tl_text_escape(&text, json_span(json_item(lines, i), KEY_TEXT), SHOWN_BYTES_OF_A_LINE);
        tl_text_add(&text, "\n");
    }
    if (count > SHOWN_LINES)
        tl_text_format(&text, _("and %zu more, which --json lists.\n"), count - SHOWN_LINES);
    print_text(&text);
}

static void print_guided(const json_object *result) {
    stress_result_print(result);
    if (json_member(result, KEY_DETAIL))
        return;
    uint64_t cases = json_count(result, KEY_TRACED_RUNS);
    if (!json_member(result, KEY_GUIDANCE))
        puts(_("\nNo case was guided: that takes a larger --time or --count, and a generator or a "
               "validator."));
    if (strcmp(json_string(result, KEY_GUIDANCE), "program") != 0)
        return;
    printf(P_("\nThe program's own coverage guided the search: %s traced run took %s edges.\n",
              "\nThe program's own coverage guided the search: %s traced runs took %s edges.\n",
              cases),
           grouped(cases).digits, json_grouped(result, KEY_EDGES).digits);
    if (json_member(result, KEY_UNREACHED))
        print_unreached(json_member(result, KEY_UNREACHED));
}

static int fuzz_program(fuzz_options *given, tl_error *error) {
    guided_search search = {{GUIDE_SOON, given->corpus, given->merge.items}, fuzz_budget(given)};
    return test_program(&given->testing, false,
                        &(program_search){&search, search_guided, record_guided, print_guided},
                        error);
}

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
    g_autofree char *solvers = solvers_in(result);
    if (json_member(result, KEY_OUTSIDE_SOLVERS) && !json_member(result, KEY_INPUT))
        printf(_("The solvers were %s.\n"), solvers);
    print_solver_finding(result);
}

static void record_crash(const solver_run *compared, const fuzz_job *job,
                         const fuzz_failure *outcome, json_object *result, tl_error *error) {
    tl_span input = tl_text_span(&outcome->crash_input);
    json_put_span(result, KEY_INPUT, input);
    json_put_string(result, KEY_REASON,
                    outcome->crash_reason.length ? outcome->crash_reason.data
                                                 : _("a crash, a hang or a sanitizer's report"));
    json_put_string(result, KEY_LOG, tl_text_string(&outcome->crash_log));
    if (!job->parser) // Or else reading the input is the very thing that crashes.
        put_story_of(result, KEY_STORY, job->builtin->problem, input);
    const char *id = job->builtin->problem->id;
    finding_files files = {id, &(test_case){.input = outcome->crash_input}};
    if (!job->parser && solvers_are_guarded(&job->solvers)) {
        files.before = repeat_command(compared, "fuzz");
    } else {
        list_add(&files.before, "env");
        list_adopt(&files.before, string_format("TILTLAB_PROBLEM=%s", id));
        list_adopt(&files.before, fuzz_target_path(job));
    }
    save_finding(compared->output, &files, result, error);
}

static json_object *describe(const solver_run *compared, const fuzz_job *job,
                             const fuzz_result *outcome, tl_error *error) {
    json_object *result =
        solver_result_of(compared, "fuzz", job->seed, outcome->runs, outcome->seconds);
    json_put_int(result, KEY_DISAGREEMENTS, fuzz_failure_is_found(&outcome->failure));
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
    if (outcome->failure.crashed)
        record_crash(compared, job, &outcome->failure, result, error);
    record_solver_finding(compared, &outcome->failure.finding, result, error);
    return result;
}

static int fuzz(const fuzz_options *given, const solver_run *compared, fuzz_job *job,
                tl_error *error) {
    const output_options *output = compared->output;
    job->seed = choose_seed(&given->testing.budget);
    fuzz_result outcome = {0};
    progress_start(_("runs"));
    bool ran = given->merge.count
                   ? fuzz_merge(job, given->merge.items, &outcome, error)
                   : folder_make(out_folder(output), error) && fuzz_run(job, &outcome, error);
    progress_end();
    bool found = fuzz_failure_is_found(&outcome.failure);
    // A merge that finds nothing has no result to put in the place of the last real run's.
    if (ran && (found || !given->merge.count) && folder_make(out_folder(output), error))
        publish(output, describe(compared, job, &outcome, error),
                job->parser ? "parser" : solver_run_label(compared), print, error);
    else if (ran && output->json && !found)
        print_json(describe(compared, job, &outcome, error));
    fuzz_result_free(&outcome);
    return found ? A_FINDING : ALL_IS_WELL;
}

static int fuzz_solvers(const fuzz_options *given, const builtin_problem *builtin,
                        tl_error *error) {
    fuzz_job job = {.builtin = builtin,
                    .fault = given->inject,
                    .corpus = given->corpus,
                    .parser = given->target && strcmp(given->target, "parser") == 0,
                    .without_seeds = given->no_seeds,
                    .budget = fuzz_budget(given)};

    if (given->target && !job.parser && strcmp(given->target, "solvers") != 0)
        return TL_FAIL(error, TL_BAD_INPUT, "no target '%s'; choose from solvers, parser",
                       given->target);
    if (job.parser && given->inject)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--inject needs the target solvers: the parser's runs no solver");
    if (job.parser && given->added.count)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--add-solver needs the target solvers: the parser's runs no solver");
    g_auto(solver_run) compared = {&given->testing.output, builtin, given->inject, &given->added};
    if (!solver_run_open(&compared, "fuzz", error))
        return solver_run_status(&compared);
    job.solvers = compared.solvers;
    if (given->cases.count) {
        job.cases = given->cases.items;
        job.without_seeds = true;
        job.budget = (search_budget){UINT64_MAX, INFINITY, 1};
    }
    return fuzz(given, &compared, &job, error);
}

static int run(void *options, tl_error *error) {
    fuzz_options *given = options;
    testing_options *testing = &given->testing;
    if (given->merge.count && !given->corpus)
        return TL_FAIL(error, TL_BAD_INPUT, "--merge needs --corpus, the folder to add to");
    if (given->cases.count && (given->merge.count || given->target || names_programs(testing)))
        return TL_FAIL(
            error, TL_BAD_INPUT,
            "--case is for the solvers, and does not go with --merge, --target or a program");
    testing->budget.seed.is_given |=
        given->merge.count || given->cases.count; // These need no new one.
    testing->problem.options.use.may_guess = true;
    if ((!names_programs(testing) && !require_no_program_options(testing, error)) ||
        !open_for_testing(testing, error))
        return ALL_IS_WELL;
    const case_plan *solvers = problem_solvers(&testing->problem.model);
    if (solvers && !names_programs(testing))
        return fuzz_solvers(given, solvers->builtin, error);
    if (!require_no_added_solvers(&given->added, error))
        return ALL_IS_WELL;
    if (!names_one_program(testing))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "fuzz needs one source file, or else a command after --; only a built-in "
                       "problem has solvers of its own to fuzz");
    if (given->inject || given->target || given->no_seeds)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--inject, --target and --no-seeds are for the compiled-in solvers, and not "
                       "for a program");
    return fuzz_program(given, error);
}

#define AT(field) FIELD(fuzz_options, field)

static const option_row OPTIONS[] = {
    {.group = TESTING_OPTIONS, AT(testing)},
    {.group = VERBOSE_OPTION, AT(testing.output.verbose)},
    {.group = ADD_SOLVER_OPTION, AT(added)},
    {.group = INJECT_OPTION, AT(inject)},
    {"corpus", "DIR", N_("Start from this folder's inputs too, and add new ones to it"),
     AT(corpus)},
    {"merge", "DIR", N_("Do not fuzz: add to --corpus what is new in this folder; may be repeated"),
     AT(merge)},
    {"case", "FILE",
     N_("Do not fuzz: run the solvers on just this case, under the sanitizers; may be repeated"),
     AT(cases)},
    {"no-seeds", NULL, N_("Start without the seed corpus"), AT(no_seeds)},
    {"target", "NAME", N_("solvers (the default), or parser for raw bytes"), AT(target),
     .choices = "solvers\nparser"},
    {0}};

const command fuzz_command = {
    .name = "fuzz",
    .arguments = N_("PROBLEM [FILE], or PROBLEM -- COMMAND..."),
    .summary = N_("Find a rare mistake by coverage, in your program or in the solvers"),
    .details =
        N_("With a program it works as `stress` does, but the program's own coverage guides "
           "the search, and a pass lists the lines that no case reached. Without one it "
           "cross-checks the compiled-in solvers under sanitizers. New inputs are kept only "
           "with --corpus. A finding is shrunk and saved under --out (default: tiltlab-out). "
           "With neither --count nor --time it runs for 10 seconds."),
    .example = "tiltlab fuzz 13460 my.py --time 60 --corpus my-corpus",
    .options = OPTIONS,
    .options_size = sizeof(fuzz_options),
    .most_files = 1,
    .may_lack_problem = true,
    .run = run,
};
