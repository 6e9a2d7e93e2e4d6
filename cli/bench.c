// tiltlab bench
#include "base/memory.h"
#include "bench/programs.h"
#include "bench/solvers.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/results.h"
#include "cli/timings.h"
#include "system/files.h"

#include <string.h>

enum { DEFAULT_REPETITIONS = 15, SUITE_SEED = 1 };
static const double DEFAULT_SECONDS = 8;

static json_object *time_solvers(const options *given, int *status, tl_error *error) {
    solver_bench job = {.subject = given->subject,
                        .filter = given->filter,
                        .repetitions =
                            given->repetitions ? given->repetitions : DEFAULT_REPETITIONS};
    if (!solvers_with_fault(given->subject, given->inject, &job.solvers, error))
        return NULL;
    solver_finding finding = {0};
    json_object *result = bench_solvers(&job, &finding, error);
    progress_end();
    if (finding.input) {
        say("Nothing was timed: the solvers' answers differ.");
        json_object *differing = search_result_of("check", given, 0, 1, 0);
        json_put_int(differing, "disagreements", 1);
        record_solver_finding(given, &job.solvers, &finding, differing, error);
        publish(given, differing, "bench", print_solver_finding, error);
        *status = A_FINDING;
    }
    finding_free(&finding);
    return result;
}

static json_object *time_programs(const options *given, int *status, tl_error *error) {
    // Always the same cases unless asked otherwise, so that a saved run can serve as a baseline.
    options seeded = *given;
    seeded.seed = given->has_seed ? given->seed : SUITE_SEED;
    seeded.has_seed = true;
    program_request *requests = program_requests_of(given, error);
    test_suite suite = {0};
    json_object *result = NULL;
    if (requests && suite_of(&seeded, &suite, error))
        result = bench_programs(&(program_bench){&suite, requests, given->files.count,
                                                 given->time > 0 ? given->time : DEFAULT_SECONDS},
                                error);
    progress_end();
    json_object *programs = json_member(result, "programs");
    for (size_t i = 0; i < json_length(programs); i++)
        if (json_member(json_item(programs, i), "detail"))
            *status = A_FINDING;
    suite_free(&suite);
    free(requests);
    return result;
}

static json_object *load_baseline(const options *given, tl_error *error) {
    json_object *old = json_load(given->baseline, error);
    const char *problem = json_string(old, "problem");
    if (old && json_length(json_member(old, "benchmarks")) == 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: holds no benchmarks", given->baseline);
    else if (*problem && strcmp(problem, given->subject->problem->id) != 0)
        tl_error_set(error, TL_BAD_INPUT, "%s: is a run of problem %s", given->baseline, problem);
    return old;
}

static int run(const options *given, tl_error *error) {
    json_object *old = given->baseline ? load_baseline(given, error) : NULL, *result = NULL;
    int status = ALL_IS_WELL;
    progress_start("");
    progress_stage("checking answers, then timing");
    if (error->kind == TL_NO_ERROR && folder_make(out_folder(given), error))
        result = given->files.count ? time_programs(given, &status, error)
                                    : time_solvers(given, &status, error);
    if (result) {
        put_comparisons(result, old);
        publish(given, result, given->files.count ? "programs" : NULL, print_timings, error);
    }
    json_object_put(old);
    return status;
}

const command bench_command = {
    .name = "bench",
    .arguments = "PROBLEM [FILE...]",
    .summary = "Time the solvers, or compare programs",
    .details = "With no files it times the built-in solvers with Google Benchmark. With files it "
               "times those programs beside the solvers, for about --time (default: 8 seconds). "
               "Answers are checked first, and nothing wrong is ranked. The run is saved under "
               "--out (default: tiltlab-out).",
    .example = "tiltlab bench 13460 --filter '(bfs4d|bitset|simd)/(mixed|deep)'",
    .option_names = " filter repetitions inject baseline time seed suite time-limit memory-limit "
                    "language flags out json ",
    .most_files = SIZE_MAX,
    .run = run,
};
