#include "bench/programs.h"

#include "base/memory.h"
#include "base/translation.h"
#include "judge/trial/trial.h"
#include "runner/support/supervisor/stopwatch.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <math.h>
#include <sha2.h>
#include <string.h>

enum {
    TIMED_SMALL_CASES = 12,
    TIMED_LARGE_CASES = 6,
    LEAST_ROUNDS = 5,
    MOST_ROUNDS = 40,
    START_UP_RUNS = 3,
    MOST_PASSES = 4
};
static const double ENOUGH_PASSES_SECONDS = 0.05;

typedef struct {
    program built;
    judgement judged;
    program_tester tester;
    // A compiled program is also timed without its start-up, by the supervisor's stopwatch.
    bool has_own_times; // So far every such run was timed, and gave a right answer.
    program watched;    // Borrows all that it holds.
    program_tester stopwatch;
    double round_totals[MOST_ROUNDS], own_totals[MOST_ROUNDS];
    double start_up;     // Summed over all rounds, as is
    double *case_totals; // the time on each case.
} timed_program;

typedef struct {
    const program_bench *job;
    const problem_model *problem;
    timed_program *programs;
    test_cases cases;
    json_object *runs;
    int rounds; // That are complete.
} timing;

// The largest cases, where the differences are, and a spread of the small ones.
static void choose_cases(timing *state) {
    const test_cases *all = &state->job->suite->cases;
    size_t stride = all->count / TIMED_SMALL_CASES + 1;
    g_autofree size_t *order = test_cases_by_size(all);
    for (size_t i = 0; i < all->count; i++)
        if (i % stride == 0 || i + TIMED_LARGE_CASES >= all->count)
            test_cases_add(&state->cases, &all->items[order[i]]);
}

// By which a later run can tell whether it timed the same cases.
static void put_fingerprint(json_object *result, const test_cases *cases) {
    SHA2_CTX hash;
    SHA256Init(&hash);
    for (size_t i = 0; i < cases->count; i++) {
        const tl_text *input = &cases->items[i].input;
        SHA256Update(&hash, (const uint8_t *)tl_text_string(input), input->length + 1);
        test_case_release(&cases->items[i]);
    }
    char digits[SHA256_DIGEST_STRING_LENGTH];
    json_put_string(result, KEY_INPUT_SHA256, SHA256End(&hash, digits));
}

static json_object *record(const timing *state, const char *contender, int round,
                           double seconds_a_case) {
    g_autofree char *name = string_format("%s/%s/suite", state->problem->id, contender);
    json_object *run = json_put_object(state->runs, NULL);
    json_put_string(run, KEY_NAME, name);
    json_put_string(run, KEY_RUN_NAME, name);
    json_put_string(run, KEY_RUN_TYPE, "iteration");
    json_put_int(run, KEY_REPETITION_INDEX, round);
    json_put_count(run, KEY_ITERATIONS, state->cases.count);
    json_put_real(run, KEY_REAL_TIME, seconds_a_case * 1e9);
    json_put_real(run, KEY_CPU_TIME, seconds_a_case * 1e9);
    json_put_string(run, KEY_TIME_UNIT, "ns");
    json_put_real(run, KEY_ITEMS_PER_SECOND, 1 / seconds_a_case);
    return run;
}

static bool is_ranked(const timed_program *entry) {
    return entry->judged.verdict == PASSED;
}

static double time_case(const timing *state, timed_program *entry, const test_case *item) {
    g_auto(trial) tried =
        trial_run(&entry->tester, item, (trial_manner){.variation = (uint32_t)state->rounds});
    if (tried.outcome == TRIAL_FAILED) {
        entry->judged.verdict = tried.verdict;
        entry->judged.first_failure = tl_text_string(&item->name);
        tl_text_format(&entry->judged.detail, _("it passed once, and then not: %s"),
                       tl_text_string(&tried.detail));
    }
    return tried.run.report.cpu_seconds;
}

// Programs take turns case by case, in a rotating order, so that a slow moment hits them all alike.
static timed_program *whose_turn(const timing *state, size_t step, size_t turn) {
    return &state->programs[(turn + step + (size_t)state->rounds) % state->job->handed_in->count];
}

static void time_programs(timing *state) {
    size_t count = state->job->handed_in->count;
    for (size_t step = 0; step < state->cases.count + START_UP_RUNS; step++) {
        for (size_t turn = 0; turn < count; turn++) {
            timed_program *entry = whose_turn(state, step, turn);
            if (!is_ranked(entry))
                continue;
            if (step >= state->cases.count) { // The least case costs nothing but the start.
                entry->start_up +=
                    time_case(state, entry, &state->cases.items[0]) / (double)START_UP_RUNS;
                continue;
            }
            double seconds = time_case(state, entry, &state->cases.items[step]);
            entry->case_totals[step] += seconds;
            entry->round_totals[state->rounds] += seconds;
        }
    }
}

// The CPU seconds of one run, or 0. A failure is no verdict, since only a fresh process gives
// those.
static double time_by_stopwatch(timed_program *entry, const test_case *item) {
    if (!is_ranked(entry) || !entry->has_own_times)
        return 0;
    g_auto(trial) tried = trial_run(&entry->stopwatch, item, (trial_manner){.quick = true});
    double seconds = 0;
    if (tried.outcome == TRIAL_PASSED && tried.was_quick && tried.run.side.length == sizeof seconds)
        memcpy(&seconds, tried.run.side.data, sizeof seconds);
    entry->has_own_times = seconds > 0 && isfinite(seconds);
    return entry->has_own_times ? seconds : 0;
}

// Returns the seconds of all programs together.
static double pass_without_start_up(timing *state, size_t pass) {
    size_t count = state->job->handed_in->count;
    double all = 0;
    for (size_t step = 0; step < state->cases.count; step++) {
        for (size_t turn = 0; turn < count; turn++) {
            timed_program *entry = whose_turn(state, step + pass, turn);
            double seconds = time_by_stopwatch(entry, &state->cases.items[step]);
            entry->own_totals[state->rounds] += seconds;
            all += seconds;
        }
        test_case_release(&state->cases.items[step]);
    }
    // All runs of a fork server share one layout of memory, which may be a lucky one.
    for (size_t i = 0; i < count; i++)
        executor_rest(&state->programs[i].stopwatch.runs);
    return all;
}

// Runs of some microseconds are noisy and cheap, so a round takes the mean of several passes.
static void time_without_start_up(timing *state) {
    size_t passes = 0;
    double seconds = 0;
    while (passes < MOST_PASSES && seconds < ENOUGH_PASSES_SECONDS)
        seconds += pass_without_start_up(state, passes++);
    for (size_t i = 0; i < state->job->handed_in->count; i++)
        state->programs[i].own_totals[state->rounds] /= (double)passes;
}

static bool names_a_program(const timing *state, const char *name) {
    for (size_t i = 0; i < state->job->handed_in->count; i++)
        if (strcmp(state->job->handed_in->items[i].name, name) == 0)
            return true;
    return false;
}

// Times go by name, so a solver gives way to an executable that is called as it is.
static void time_solvers(const timing *state, problem_context *context) {
    const string_list *names = &state->problem->solver_names;
    for (size_t i = 0; i < names->count; i++) {
        double seconds = 0;
        if (!names_a_program(state, names->items[i]) &&
            state->problem->catalogue->time_solver(context, i, &state->cases, &seconds) ==
                WORK_DONE)
            record(state, names->items[i], state->rounds, seconds);
    }
}

// Judging has already run every program on every case, which serves as the warm-up.
static void run_rounds(timing *state, tl_error *error) {
    problem_context context = problem_context_open(state->problem);
    double end = clock_seconds() + state->job->seconds;
    while (state->rounds < MOST_ROUNDS && !interrupted() &&
           (state->rounds < LEAST_ROUNDS || clock_seconds() < end)) {
        time_programs(state);
        time_without_start_up(state);
        time_solvers(state, &context);
        state->rounds++;
    }
    problem_context_close(&context, error);
}

static void describe_program(const timing *state, const timed_program *entry, json_object *out) {
    const char *name = state->job->handed_in->items[entry - state->programs].name;
    json_put_string(out, KEY_PATH, name);
    json_put_string(out, KEY_VERDICT, verdict_name(entry->judged.verdict));
    if (!is_ranked(entry)) {
        json_put_string(out, KEY_FIRST_FAILURE, entry->judged.first_failure);
        json_put_string(out, KEY_DETAIL, tl_text_string(&entry->judged.detail));
        return;
    }
    for (int round = 0; round < state->rounds; round++) {
        double cases = (double)state->cases.count;
        json_object *run = record(state, name, round, entry->round_totals[round] / cases);
        if (entry->has_own_times)
            json_put_real(run, KEY_TIME_WITHOUT_START_UP, entry->own_totals[round] / cases * 1e9);
    }
    size_t worst = 0;
    for (size_t i = 0; i < state->cases.count; i++)
        if (entry->case_totals[i] > entry->case_totals[worst])
            worst = i;
    json_put_real(out, KEY_START_UP_SECONDS, entry->start_up / state->rounds);
    json_put_real(out, KEY_WORST_SECONDS, entry->case_totals[worst] / state->rounds);
    json_put_string(out, KEY_WORST_CASE, tl_text_string(&state->cases.items[worst].name));
    json_put_count(out, KEY_PEAK_BYTES, (uint64_t)entry->judged.peak_bytes);
}

static bool build_and_judge(const timing *state, timed_program *entry,
                            const program_request *request, tl_error *error) {
    if (judge_absence(&state->job->handed_in->items[entry - state->programs], &entry->judged))
        return true;
    if (!program_build(&entry->built, request, error))
        return false;
    judge_program(state->job->suite, &entry->built, &entry->judged);
    if (entry->judged.error.kind != TL_NO_ERROR)
        return TL_FAIL(error, entry->judged.error.kind, "%s", entry->judged.error.message);
    entry->case_totals = tl_allocate(state->cases.count, sizeof *entry->case_totals);
    entry->tester = tester_open(state->problem, &entry->built);
    if (program_has_stopwatch(&entry->built)) {
        static char *const environment[] = {STOPWATCH_VARIABLE "=1", NULL};
        entry->has_own_times = true;
        entry->watched = entry->built;
        entry->watched.environment = environment;
        entry->stopwatch = tester_open(state->problem, &entry->watched);
    }
    return true;
}

json_object *bench_programs(const program_bench *job, tl_error *error) {
    g_autoptr(json_object) result = json_result("bench", job->suite->problem->id);
    json_put_string(json_put_object(result, KEY_CONTEXT), KEY_EXECUTABLE, "tiltlab");
    timing state = {.job = job,
                    .problem = job->suite->problem,
                    .programs = tl_allocate(job->handed_in->count, sizeof(timed_program)),
                    .runs = json_put_array(result, KEY_BENCHMARKS)};
    choose_cases(&state);
    put_fingerprint(result, &state.cases);
    size_t ready = 0;
    while (ready < job->handed_in->count &&
           build_and_judge(&state, &state.programs[ready], &job->requests[ready], error))
        ready++;
    if (ready == job->handed_in->count && state.cases.items)
        run_rounds(&state, error);
    json_put_count(result, KEY_CASES, state.cases.count);
    json_put_int(result, KEY_ROUNDS, state.rounds);
    json_object *programs = json_put_array(result, KEY_PROGRAMS);
    for (size_t i = 0; i < ready; i++) {
        if (state.cases.items)
            describe_program(&state, &state.programs[i], json_put_object(programs, NULL));
        if (state.programs[i].tester.tested)
            tester_close(&state.programs[i].tester, error);
        if (state.programs[i].stopwatch.tested)
            tester_close(&state.programs[i].stopwatch, &(tl_error){0});
    }
    // Last, since an interrupt ends the process here.
    for (size_t i = 0; i < job->handed_in->count; i++) {
        free(state.programs[i].case_totals);
        judgement_free(&state.programs[i].judged);
        program_free(&state.programs[i].built);
    }
    free(state.programs);
    test_cases_free(&state.cases);
    return error->kind == TL_NO_ERROR ? g_steal_pointer(&result) : NULL;
}
