// tiltlab bench
#include "base/memory.h"
#include "bench/conditions.h"
#include "bench/gate.h"
#include "bench/likeness.h"
#include "bench/programs.h"
#include "bench/solvers.h"
#include "cli/findings/solver_findings.h"
#include "cli/options/suites.h"
#include "cli/output/timings.h"
#include "system/files.h"
#include "system/interrupt.h"

#include "bench/standing.h"
#include <string.h>

enum { DEFAULT_REPETITIONS = 15, SUITE_SEED = 1 };
static const double DEFAULT_SECONDS = 8;

typedef struct {
    bool is_given;
    double percent;
} percent_option;

typedef struct {
    testing_options testing;
    const char *filter, *inject, *baseline;
    string_list added;
    int repetitions;
    percent_option fail_above;
    bool force;
} bench_options;

static void publish_finding(const solver_run *timed, solver_finding *finding, int *status,
                            tl_error *error) {
    if (finding->input) {
        if (solvers_are_guarded(&timed->solvers))
            say("Nothing was timed: a solver failed its check.");
        else
            say("Nothing was timed: the solvers' answers differ.");
        json_object *differing = solver_result_of(timed, "check", 0, 1, 0);
        json_put_int(differing, KEY_DISAGREEMENTS, 1);
        record_solver_finding(timed, finding, differing, error);
        publish(timed->output, differing, "bench", print_solver_finding, error);
        *status = A_FINDING;
    }
    finding_free(finding);
}

static json_object *time_solvers(const bench_options *given, const builtin_problem *builtin,
                                 int *status, tl_error *error) {
    g_auto(solver_run) timed = {&given->testing.output, builtin, given->inject, &given->added};
    if (!solver_run_open(&timed, "bench", error)) {
        *status = solver_run_status(&timed);
        return NULL;
    }
    for (size_t i = 0; i < timed.solvers.count; i++) {
        const guarded_solver *added = as_guarded(timed.solvers.solvers[i]);
        if (added && added->may_use_globals)
            say_note("the times of %s include putting its globals back before each board",
                     added->solver.name);
    }
    seed_option seed = given->testing.budget.seed;
    solver_bench job = {builtin, timed.solvers, given->filter,
                        given->repetitions ? given->repetitions : DEFAULT_REPETITIONS,
                        seed.is_given ? seed.value : USUAL_WORKLOAD_SEED};
    solver_finding finding = {0};
    json_object *result = bench_solvers(&job, &finding, error);
    progress_end();
    if (result)
        put_outside_names(result, &timed.solvers);
    publish_finding(&timed, &finding, status, error);
    return result;
}

// Beside programs, a harness's own solvers are timed with no guard, so they are checked with one.
static bool harness_is_sound(const bench_options *given, const builtin_problem *builtin,
                             int *status, tl_error *error) {
    g_auto(solver_run) timed = {&given->testing.output, builtin, NULL, &given->added};
    solver_finding finding = {0};
    bool passes = solver_run_open(&timed, "bench", error) &&
                  outside_solvers_pass(&(solver_bench){builtin, timed.solvers}, &finding, error);
    publish_finding(&timed, &finding, status, error);
    return passes;
}

static json_object *time_programs(bench_options *given, int *status, tl_error *error) {
    testing_options *testing = &given->testing;
    const problem_model *problem = &testing->problem.model;
    const case_plan *solvers = problem_solvers(problem);
    if (!require_no_added_solvers(&given->added, error) ||
        (solvers && !harness_is_sound(given, solvers->builtin, status, error)))
        return NULL;
    // Always the same cases unless asked otherwise, so that a saved run can serve as a baseline.
    if (!testing->budget.seed.is_given)
        testing->budget.seed = (seed_option){true, SUITE_SEED};
    char *const *paths = names_programs(testing) ? testing->problem.files.items
                                                 : problem->programs[ROLE_REFERENCE].items;
    g_auto(program_set) timed = {0};
    program_set_hide(&timed, given->testing.problem.suite);
    program_set_hide(&timed, given->baseline);
    g_auto(test_suite) suite = {0};
    json_object *result = NULL;
    if (program_set_gather(&timed, testing, paths, CONFINE_CLASSES, error) &&
        suite_of(testing, given->testing.problem.suite, false, &suite, error))
        result =
            bench_programs(&(program_bench){&suite, &timed.handed_in, timed.requests,
                                            budget_of(&testing->budget, DEFAULT_SECONDS).seconds},
                           error);
    progress_end();
    if (result)
        put_problem(result, problem);
    JSON_EACH (entry, json_member(result, KEY_PROGRAMS))
        if (json_member(entry, KEY_DETAIL))
            *status = A_FINDING;
    return result;
}

static json_object *load_baseline(const bench_options *given, const char *id, tl_error *error) {
    json_object *old = saved_result_load(given->baseline, error);
    const char *problem = json_string(old, KEY_PROBLEM);
    if (old && json_length(json_member(old, KEY_BENCHMARKS)) == 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: holds no benchmarks", given->baseline);
    else if (*problem && strcmp(problem, id) != 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: is a run of problem %s", given->baseline, problem);
    else if (old && given->fail_above.is_given)
        gate_check_saved_run(old, given->baseline, error);
    return old;
}

static bool would_replace_baseline(const bench_options *given, const json_object *result,
                                   const char *label) {
    g_autofree char *stem = result_stem(result, label),
                    *path = string_format("%s/%s.json", out_folder(&given->testing.output), stem);
    return paths_are_one_file(path, given->baseline);
}

static int publish_gated(const bench_options *given, json_object *result, const json_object *old,
                         const char *label, int status, tl_error *error) {
    gate_verdict outcome =
        put_gate(result, old, (gate_rule){given->fail_above.percent, given->force});
    g_autofree char *reason = tl_duplicate(json_string(json_member(result, KEY_GATE), KEY_REASON));
    // Or a run that failed would pass when it was repeated.
    if (would_replace_baseline(given, result, label))
        label = label ? "programs-gated" : "gated";
    publish(&given->testing.output, result, label, print_timings, error);
    if (outcome == GATE_UNDECIDED && status == ALL_IS_WELL)
        tl_error_set(error, TL_BAD_INPUT, "%s: %s", given->baseline, reason);
    else if (outcome == GATE_UNDECIDED)
        say("%s: %s", given->baseline, reason);
    return outcome == GATE_FAILED ? A_FINDING : status;
}

static int run(void *options, tl_error *error) {
    bench_options *given = options;
    if (given->fail_above.is_given && !given->baseline)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--fail-above needs --baseline, the saved run to compare with");
    given->testing.problem.options.use.keeps_to_tests = true;
    const problem_model *problem = open_for_testing(&given->testing, error);
    if (!problem)
        return ALL_IS_WELL;
    const case_plan *solvers = problem_solvers(problem);
    g_autoptr(json_object) old = given->baseline ? load_baseline(given, problem->id, error) : NULL;
    json_object *result = NULL;
    bool of_programs = names_programs(&given->testing) || !solvers;
    int status = ALL_IS_WELL;
    if (!solvers && !names_programs(&given->testing) &&
        problem->programs[ROLE_REFERENCE].count == 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: has no reference to time; name the programs",
                     problem->id);
    if (solvers && !solvers_are_optimised())
        say("Warning: solvers were built without optimisation, so their times mislead. Build with "
            "-DCMAKE_BUILD_TYPE=Release.");
    if (of_programs && (given->filter || given->repetitions))
        say_note("--filter and --repetitions are for solvers alone; programs are timed for "
                 "--time");
    usage_totals start = usage_so_far();
    progress_start("");
    progress_stage(_("checking answers, then timing"));
    if (error->kind == TL_NO_ERROR && folder_make(out_folder(&given->testing.output), error))
        result = of_programs ? time_programs(given, &status, error)
                             : time_solvers(given, solvers->builtin, &status, error);
    if (result && !interrupted()) {
        const char *label = of_programs ? "programs" : NULL;
        put_conditions(result, start);
        put_comparisons(result, old);
        put_doubts(result, old);
        put_standings(result);
        if (given->fail_above.is_given)
            status = publish_gated(given, result, old, label, status, error);
        else
            publish(&given->testing.output, result, label, print_timings, error);
    }

    return status;
}

static const char *read_percent(const char *text, void *field) {
    char *end = NULL;
    double percent = strtod(text, &end);
    *(percent_option *)field = (percent_option){true, percent};
    return end != text && end[*end == '%'] == '\0' && percent >= 0 && percent <= 1e6
               ? NULL
               : _("a percentage from 0 to 1000000, such as 15");
}

#define AT(field) FIELD(bench_options, field)

static const option_row OPTIONS[] = {
    {.group = TESTING_OPTIONS, AT(testing), .without = "--count --jobs --no-repair"},
    {.group = SUITE_OPTION, AT(testing.problem.suite)},
    {.group = ADD_SOLVER_OPTION, AT(added)},
    {.group = INJECT_OPTION, AT(inject)},
    {.group = FORCE_OPTION, AT(force)},
    {"filter", "REGEX", N_("Only benchmarks whose ID/SOLVER/WORKLOAD matches"), AT(filter)},
    {"repetitions", "N", N_("Repetitions of each solver's benchmark (default: 15)"),
     AT(repetitions), .most = 1000},
    {"baseline", "OLD.json", N_("Compare with a saved run"), AT(baseline)},
    {"fail-above", "PERCENT",
     N_("With --baseline: exit with status 1 if anything slowed by more than this, beyond the "
        "noise"),
     AT(fail_above), .read = read_percent},
    {0}};

const command bench_command = {
    .name = "bench",
    .arguments = N_("PROBLEM [FILE...], or PROBLEM -- COMMAND..."),
    .heading = N_("For those who compare speed, or write a solver"),
    .summary = N_("Time the solvers, or compare programs"),
    .details =
        N_("With no files it times the built-in solvers with Google Benchmark. With sources, "
           "executables or a command it times those programs beside the solvers, for about --time "
           "(default: 8 seconds); C, C++ and Rust sources also without their start-up. Answers are "
           "checked first, and nothing wrong is ranked. The run is saved under --out (default: "
           "tiltlab-out). With --fail-above the exit status is 1 after a slowdown, and 2 if the "
           "runs cannot be compared; --force compares those of different processors or builds."),
    .example = "tiltlab bench 13460 --filter '(bfs4d|bitset|simd)/(mixed|deep)'",
    .options = OPTIONS,
    .options_size = sizeof(bench_options),
    .most_files = SIZE_MAX,
    .run = run,
};
