#include "bench/programs.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"

enum {
    TIMED_SMALL_CASES = 12,
    TIMED_LARGE_CASES = 6,
    LEAST_ROUNDS = 5,
    MOST_ROUNDS = 40,
    START_UP_RUNS = 3
};
static const double SOLVER_SECONDS = 0.003;

typedef struct {
    program built;
    judgement judged;
    examiner judge;
    double start_up;     // Summed over all rounds, as is
    double *case_totals; // the time on each case.
} entrant;

typedef struct {
    const program_bench *job;
    const tl_problem *problem;
    entrant *entrants;
    case_list cases;
    const char *case_names[TIMED_SMALL_CASES + TIMED_LARGE_CASES];
    json_object *runs;
    int round;
} race;

// The largest cases, where the differences are, and a spread of the small ones.
static void choose_cases(race *state) {
    const test_suite *suite = state->job->suite;
    size_t count = suite->cases.count, stride = count / TIMED_SMALL_CASES + 1;
    size_t *order = cases_by_weight(&suite->cases, state->problem);
    for (size_t i = 0; i < count; i++) {
        if (i % stride == 0 || i + TIMED_LARGE_CASES >= count) {
            state->case_names[state->cases.count] = suite->names.items[order[i]];
            cases_add(&state->cases, state->problem, suite->cases.items[order[i]]);
        }
    }
    free(order);
}

static void record(const race *state, const char *contender, double seconds_a_case) {
    char *name = string_format("%s/%s/suite", state->problem->id, contender);
    json_object *run = json_put_object(state->runs, NULL);
    json_put_string(run, "name", name);
    json_put_string(run, "run_name", name);
    json_put_string(run, "run_type", "iteration");
    json_put_int(run, "repetition_index", state->round);
    json_put_count(run, "iterations", state->cases.count);
    json_put_real(run, "real_time", seconds_a_case * 1e9);
    json_put_real(run, "cpu_time", seconds_a_case * 1e9);
    json_put_string(run, "time_unit", "ns");
    json_put_real(run, "items_per_second", 1 / seconds_a_case);
    free(name);
}

static double time_case(entrant *runner, const void *input) {
    verdict result = examine(&runner->judge, input, RUN_FRESH);
    if (result != PASSED && runner->judged.result == PASSED) {
        runner->judged.result = result;
        tl_text_add(&runner->judged.detail, "it passed once, and then not: ");
        examiner_describe(&runner->judge, input, &runner->judged.detail);
    }
    return runner->judge.runner.outcome.report.cpu_seconds;
}

// Programs take turns case by case, in a rotating order, so that a slow moment hits them all alike.
static void run_programs(race *state, double *totals) {
    size_t count = state->job->count;
    for (size_t step = 0; step < state->cases.count + START_UP_RUNS; step++) {
        for (size_t turn = 0; turn < count; turn++) {
            size_t who = (turn + step + (size_t)state->round) % count;
            entrant *runner = &state->entrants[who];
            if (runner->judged.result != PASSED)
                continue;
            if (step >= state->cases.count) { // The least case costs nothing but the start.
                runner->start_up += time_case(runner, state->cases.items[0]) / START_UP_RUNS;
                continue;
            }
            double seconds = time_case(runner, state->cases.items[step]);
            runner->case_totals[step] += seconds;
            totals[who] += seconds;
        }
    }
}

static void run_solvers(const race *state) {
    solver_list solvers = solvers_fit(state->job->suite->subject);
    tl_answer *answers = tl_allocate(state->cases.count, sizeof *answers);
    for (size_t i = 0; i < solvers.count; i++) {
        if (cases_declined_by(&state->cases, solvers.solvers[i]))
            continue;
        tl_call call = tl_call_open(state->problem, solvers.solvers[i]);
        double start = 0, passes = -1; // The first pass warms up.
        do {
            tl_solve_many(&call, (const void *const *)state->cases.items, state->cases.count,
                          answers);
            start = ++passes == 0 ? thread_cpu_seconds() : start;
        } while (passes == 0 || thread_cpu_seconds() - start < SOLVER_SECONDS);
        record(state, call.solver->name,
               (thread_cpu_seconds() - start) / passes / (double)state->cases.count);
        tl_call_close(&call);
    }
    free(answers);
}

// Judging has already run every program on every case, which serves as the warm-up.
static void run_rounds(race *state) {
    size_t count = state->job->count;
    double *totals = tl_allocate(MOST_ROUNDS * count, sizeof *totals), start = clock_seconds();
    for (; state->round < MOST_ROUNDS && !interrupted() &&
           (state->round < LEAST_ROUNDS || clock_seconds() - start < state->job->seconds);
         state->round++) {
        run_programs(state, totals + (size_t)state->round * count);
        run_solvers(state);
    }
    int rounds = state->round;
    for (size_t who = 0; who < count; who++)
        for (state->round = 0;
             state->round < rounds && state->entrants[who].judged.result == PASSED; state->round++)
            record(state, program_name(&state->job->requests[who]),
                   totals[(size_t)state->round * count + who] / (double)state->cases.count);
    state->round = rounds;
    free(totals);
}

static void describe_entrant(const race *state, const entrant *runner, json_object *entry) {
    json_put_string(entry, "path", program_name(&runner->built.request));
    json_put_string(entry, "verdict", verdict_name(runner->judged.result));
    if (runner->judged.result != PASSED) {
        json_put_string(entry, "first_failure", runner->judged.first_failure);
        json_put_string(entry, "detail", tl_text_string(&runner->judged.detail));
        return;
    }
    size_t worst = 0;
    for (size_t i = 0; i < state->cases.count; i++)
        worst = runner->case_totals[i] > runner->case_totals[worst] ? i : worst;
    json_put_real(entry, "start_up_seconds", runner->start_up / state->round);
    json_put_real(entry, "worst_seconds", runner->case_totals[worst] / state->round);
    json_put_string(entry, "worst_case", state->case_names[worst]);
    json_put_count(entry, "peak_bytes", (uint64_t)runner->judged.peak_bytes);
}

static bool admit(race *state, entrant *runner, const program_request *request, tl_error *error) {
    bool usable = program_build(&runner->built, request, error);
    runner->case_totals = tl_allocate(state->cases.count, sizeof *runner->case_totals);
    if (usable) {
        judge_program(state->job->suite, &runner->built, &runner->judged);
        examiner_open(&runner->judge, state->problem, &runner->built);
    }
    return usable;
}

json_object *bench_programs(const program_bench *job, tl_error *error) {
    const tl_problem *problem = job->suite->subject->problem;
    json_object *result = json_result("bench", problem->id);
    json_put_string(json_put_object(result, "context"), "executable", "tiltlab");
    race state = {.job = job,
                  .problem = problem,
                  .entrants = tl_allocate(job->count, sizeof(entrant)),
                  .runs = json_put_array(result, "benchmarks")};
    choose_cases(&state);
    size_t admitted = 0;
    while (admitted < job->count &&
           admit(&state, &state.entrants[admitted], &job->requests[admitted], error))
        admitted++;
    if (admitted == job->count && state.cases.items)
        run_rounds(&state);
    json_put_count(result, "cases", state.cases.count);
    json_put_int(result, "rounds", state.round);
    json_object *programs = json_put_array(result, "programs");
    for (size_t i = 0; i < job->count; i++) {
        entrant *runner = &state.entrants[i];
        if (i < admitted) {
            describe_entrant(&state, runner, json_put_object(programs, NULL));
            if (runner->judge.error.kind != TL_NO_ERROR)
                *error = runner->judge.error;
            examiner_close(&runner->judge);
        }
        free(runner->case_totals);
        tl_text_free(&runner->judged.detail);
    }
    for (size_t i = 0; i < job->count; i++) // Last, since an interrupt ends the process here.
        program_free(&state.entrants[i].built);
    free(state.entrants);
    cases_free(&state.cases);

    if (error->kind == TL_NO_ERROR)
        return result;
    json_object_put(result);
    return NULL;
}
