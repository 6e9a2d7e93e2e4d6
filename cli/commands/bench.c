// tiltlab bench
#include "base/memory.h"
#include "base/translation.h"
#include "bench/conditions.h"
#include "bench/gate.h"
#include "bench/likeness.h"
#include "bench/programs.h"
#include "bench/solvers.h"
#include "cli/commands/commands.h"
#include "cli/options/entrants.h"
#include "cli/options/requests.h"
#include "cli/output/disputes.h"
#include "cli/output/timings.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_REPETITIONS = 15, SUITE_SEED = 1 };
static const double DEFAULT_SECONDS = 8;

static json_object *time_solvers(const options *given, int *status, tl_error *error) {
    solver_bench job = {.builtin = given->builtin,
                        .filter = given->filter,
                        .repetitions =
                            given->repetitions ? given->repetitions : DEFAULT_REPETITIONS};
    if (!solvers_with_fault(given->builtin, given->inject, &job.solvers, error))
        return NULL;
    solver_finding finding = {0};
    json_object *result = bench_solvers(&job, &finding, error);
    progress_end();
    if (finding.input) {
        say("Nothing was timed: the solvers' answers differ.");
        json_object *differing = solver_result_of("check", given, 0, 1, 0);
        json_put_int(differing, KEY_DISAGREEMENTS, 1);
        record_solver_finding(given, &job.solvers, &finding, differing, error);
        publish(given, differing, "bench", print_solver_finding, error);
        *status = A_FINDING;
    }
    finding_free(&finding);
    solvers_free(&job.solvers);
    return result;
}

static bool names_programs(const options *given) {
    return given->files.count || given->command;
}

static json_object *time_programs(const options *given, problem_model *problem, int *status,
                                  tl_error *error) {
    // Always the same cases unless asked otherwise, so that a saved run can serve as a baseline.
    options seeded = *given;
    seeded.seed = given->has_seed ? given->seed : SUITE_SEED;
    seeded.has_seed = true;
    char *const *paths = names_programs(given) ? given->files.items : problem->references.items;
    g_auto(entrants) timed = {0};
    g_auto(test_suite) suite = {0};
    json_object *result = NULL;
    if (entrants_gather(given, problem, paths, CONFINE_CLASSES, &timed, error) &&
        suite_of(&seeded, problem, given->suite, &suite, error))
        result = bench_programs(&(program_bench){&suite, &timed.handed_in, timed.requests,
                                                 given->time > 0 ? given->time : DEFAULT_SECONDS},
                                error);
    progress_end();
    if (result)
        put_problem(result, problem);
    json_object *programs = json_member(result, KEY_PROGRAMS);
    for (size_t i = 0; i < json_length(programs); i++)
        if (json_member(json_item(programs, i), KEY_DETAIL))
            *status = A_FINDING;
    return result;
}

static json_object *load_baseline(const options *given, const char *id, tl_error *error) {
    json_object *old = json_load(given->baseline, error);
    const char *problem = json_string(old, KEY_PROBLEM);
    if (old && json_length(json_member(old, KEY_BENCHMARKS)) == 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: holds no benchmarks", given->baseline);
    else if (*problem && strcmp(problem, id) != 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: is a run of problem %s", given->baseline, problem);
    else if (old && given->has_fail_above)
        gate_check_saved_run(old, given->baseline, error);
    return old;
}

static bool would_replace_baseline(const options *given, const json_object *result,
                                   const char *label) {
    g_autofree char *stem = result_stem(result, label),
                    *path = string_format("%s/%s.json", out_folder(given), stem);
    struct stat saved, baseline;
    return stat(path, &saved) == 0 && stat(given->baseline, &baseline) == 0 &&
           saved.st_dev == baseline.st_dev && saved.st_ino == baseline.st_ino;
}

static int publish_gated(const options *given, json_object *result, const json_object *old,
                         const char *label, int status, tl_error *error) {
    gate_verdict outcome = put_gate(result, old, (gate_rule){given->fail_above, given->force});
    g_autofree char *reason = tl_duplicate(json_string(json_member(result, KEY_GATE), KEY_REASON));
    // Or a run that failed would pass when it was repeated.
    if (would_replace_baseline(given, result, label))
        label = label ? "programs-gated" : "gated";
    publish(given, result, label, print_timings, error);
    if (outcome == GATE_UNDECIDED && status == ALL_IS_WELL)
        tl_error_set(error, TL_BAD_INPUT, "%s: %s", given->baseline, reason);
    else if (outcome == GATE_UNDECIDED)
        say("%s: %s", given->baseline, reason);
    return outcome == GATE_FAILED ? A_FINDING : status;
}

static int bench(const options *given, problem_model *problem, tl_error *error) {
    json_object *old = given->baseline ? load_baseline(given, problem->id, error) : NULL,
                *result = NULL;
    bool of_programs = names_programs(given) || !given->builtin;
    int status = ALL_IS_WELL;
    if (of_programs && !names_programs(given) && problem->references.count == 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: has no reference to time; name the programs",
                     problem->id);
    if (given->builtin && !solvers_are_optimised())
        say("Warning: solvers were built without optimisation, so their times mislead. Build with "
            "-DCMAKE_BUILD_TYPE=Release.");
    if (of_programs && (given->filter || given->repetitions))
        say("note: --filter and --repetitions are for solvers alone; programs are timed for "
            "--time");
    usage_totals start = usage_so_far();
    progress_start("");
    progress_stage(_("checking answers, then timing"));
    if (error->kind == TL_NO_ERROR && folder_make(out_folder(given), error))
        result = of_programs ? time_programs(given, problem, &status, error)
                             : time_solvers(given, &status, error);
    if (result && !interrupted()) {
        const char *label = of_programs ? "programs" : NULL;
        put_conditions(result, start);
        put_comparisons(result, old);
        put_doubts(result, old);
        if (given->baseline && given->has_fail_above)
            status = publish_gated(given, result, old, label, status, error);
        else
            publish(given, result, label, print_timings, error);
    }
    json_object_put(old);
    return status;
}

static int run(const options *given, tl_error *error) {
    if (given->has_fail_above && !given->baseline)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "--fail-above needs --baseline, the saved run to compare with");
    return with_problem(given, bench, error);
}

const command bench_command = {
    .name = "bench",
    .arguments = N_("PROBLEM [FILE...], or PROBLEM -- COMMAND..."),
    .summary = N_("Time the solvers, or compare programs"),
    .details =
        N_("With no files it times the built-in solvers with Google Benchmark. With sources, "
           "executables or a command it times those programs beside the solvers, for about --time "
           "(default: 8 seconds); C, C++ and Rust sources also without their start-up. Answers are "
           "checked first, and nothing wrong is ranked. The run is saved under --out (default: "
           "tiltlab-out). With --fail-above the exit status is 1 after a slowdown, and 2 if the "
           "runs cannot be compared; --force compares those of different processors or builds."),
    .example = "tiltlab bench 13460 --filter '(bfs4d|bitset|simd)/(mixed|deep)'",
    .option_names = " filter repetitions inject baseline fail-above force time seed suite "
                    "time-limit memory-limit "
                    "language flags out json ",
    .takes_any_problem = true,
    .most_files = SIZE_MAX,
    .run = run,
};
