#include "fuzz/census.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "system/clock.h"
#include "system/pool.h"
#include "system/workers.h"

enum { ROUNDS_IN_A_CLAIM = 8 }; // Many groups are empty.

// A case that is remembered, and the group it came from: the lowest group wins a tie.
typedef struct {
    void *input;
    uint64_t group;
    int depth;
} kept_case;

typedef struct {
    uint64_t cases, solved, disagreements, answers[CENSUS_ANSWERS];
    kept_case deepest, disputed;
} tally;

typedef struct {
    const census_job *job;
    tally total;
} census_state;

typedef struct {
    solver_panel panel;
    char *cases;
    uint8_t *weights;
    tally own;
} counter;

static void keep_better(const tl_problem *problem, kept_case *kept, kept_case offered) {
    if (!offered.input || (kept->input && offered.depth < kept->depth) ||
        (kept->input && offered.depth == kept->depth && offered.group >= kept->group))
        return;
    free(kept->input);
    *kept = (kept_case){tl_case_clone(problem, offered.input), offered.group, offered.depth};
}

static void counter_open(counter *state, const census_job *job) {
    size_t most = job->builtin->lab->exhaustive->largest_group;
    *state = (counter){.cases = tl_allocate(most, job->builtin->problem->case_capacity),
                       .weights = tl_allocate(most, sizeof *state->weights)};
    panel_open(&state->panel, job->builtin, &job->solvers);
}

static void counter_close(counter *state) {
    panel_close(&state->panel);
    free(state->cases);
    free(state->weights);
    free(state->own.deepest.input);
    free(state->own.disputed.input);
}

static void count_batch(counter *state, uint64_t group, size_t first, size_t count) {
    const tl_problem *problem = state->panel.builtin->problem;
    tally *own = &state->own;
    void *inputs[PANEL_BATCH];
    for (size_t i = 0; i < count; i++)
        inputs[i] = state->cases + (first + i) * problem->case_capacity;
    panel_solve(&state->panel, (const void *const *)inputs, count);
    bool unanimous = panel_is_plainly_unanimous(&state->panel, count);
    for (size_t i = 0; i < count; i++) {
        const tl_answer *answer =
            unanimous ? &state->panel.answers[i] : panel_first_answer(&state->panel, i);
        int depth = answer ? answer->values[0] : TL_NO_WAY;
        own->answers[clamped(depth + 1, 0, CENSUS_ANSWERS - 1)] += state->weights[first + i];
        // A thread meets its groups in rising order, so a tie is never better.
        if (depth > own->deepest.depth || !own->deepest.input)
            keep_better(problem, &own->deepest, (kept_case){inputs[i], group, depth});
        if (!unanimous && panel_compare(&state->panel, inputs[i], i).kind != NO_DISPUTE) {
            own->disagreements++;
            keep_better(problem, &own->disputed, (kept_case){inputs[i], group, 0});
        }
    }
}

// Returns the number of cases that the group stands for.
static uint64_t count_group(counter *state, const census_job *job, uint64_t group) {
    size_t count = job->builtin->lab->exhaustive->fill_group(job->size, job->by_symmetry, group,
                                                             state->cases, state->weights);
    for (size_t first = 0; first < count; first += PANEL_BATCH)
        count_batch(state, group, first, count - first < PANEL_BATCH ? count - first : PANEL_BATCH);
    uint64_t cases = 0;
    for (size_t i = 0; i < count; i++)
        cases += state->weights[i];
    state->own.solved += count;
    state->own.cases += cases;
    return cases;
}

static void merge(const tl_problem *problem, tally *total, const tally *part) {
    total->cases += part->cases;
    total->solved += part->solved;
    total->disagreements += part->disagreements;
    for (size_t i = 0; i < CENSUS_ANSWERS; i++)
        total->answers[i] += part->answers[i];
    keep_better(problem, &total->deepest, part->deepest);
    keep_better(problem, &total->disputed, part->disputed);
}

// Groups are dealt out in rounds, and the deal is rotated at random in each, so shards come out
// even.
static uint64_t group_of_round(const census_job *job, uint64_t round) {
    return round * job->shard_count +
           (job->shard + scramble(round) % job->shard_count) % job->shard_count;
}

static uint64_t group_count(const census_job *job) {
    return 1ULL << job->builtin->lab->exhaustive->group_bits(job->size);
}

static void work(pool_worker *worker, void *shared) {
    census_state *run = shared;
    const census_job *job = run->job;
    uint64_t groups = group_count(job);
    counter state;
    counter_open(&state, job);
    while (pool_claim(worker)) {
        uint64_t cases = 0;
        for (uint64_t round = worker->item; round < worker->item + worker->count; round++)
            if (group_of_round(job, round) < groups)
                cases += count_group(&state, job, group_of_round(job, round));
        pool_report(worker->pool, cases);
    }
    pool_lock(worker->pool);
    merge(job->builtin->problem, &run->total, &state.own);
    pool_unlock(worker->pool);
    counter_close(&state);
}

double census_estimate(const census_job *job) {
    const exhaustive_tools *tools = job->builtin->lab->exhaustive;
    counter state;
    counter_open(&state, job);
    dice random = {0};
    double start = clock_seconds();
    while (state.own.solved < 10000)
        count_group(&state, job, roll_bits(&random) >> (64 - tools->group_bits(job->size)));
    double each = (clock_seconds() - start) / (double)state.own.cases;
    counter_close(&state);
    int threads = lesser(job->budget.jobs, workers_available());
    return each * tools->case_count(job->size) / (double)job->shard_count / threads;
}

void census_run(const census_job *job, census_result *result) {
    double start = clock_seconds(), cpu_start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    census_state run = {.job = job};
    uint64_t rounds = (group_count(job) - 1) / job->shard_count + 1;
    worker_pool pool = {.budget = budget_of_count(rounds, job->budget.jobs),
                        .batch = ROUNDS_IN_A_CLAIM};
    pool.budget.progress = job->budget.progress;
    pool_run(&pool, work, &run, NULL);
    *result = (census_result){.cases = run.total.cases,
                              .solved = run.total.solved,
                              .disagreements = run.total.disagreements,
                              .seconds = clock_seconds() - start,
                              .cpu_seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - cpu_start,
                              .depth = run.total.deepest.depth,
                              .deepest = run.total.deepest.input};
    for (size_t i = 0; i < CENSUS_ANSWERS; i++)
        result->answers[i] = run.total.answers[i];
    if (run.total.disputed.input)
        finding_make(&result->finding, job->builtin, &job->solvers, run.total.disputed.input);
    free(run.total.disputed.input);
}

void census_result_free(census_result *result) {
    free(result->deepest);
    finding_free(&result->finding);
}
