#include "fuzz/census.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "system/clock.h"
#include "system/pool.h"
#include "system/workers.h"

enum { ROUNDS_IN_A_CLAIM = 8 };                     // Many groups are empty.
static const double MOST_SECONDS_OF_SAMPLING = 0.5; // For a slow outside solver.

// A case that is remembered, and the group it came from: the lowest group wins a tie.
typedef struct {
    void *input;
    uint64_t group;
    int depth;
} kept_case;

typedef struct {
    uint64_t cases, solved, disagreements, answers[CENSUS_ANSWERS];
    kept_case deepest, disputed;
    sighting seen;   // On the disputed case.
    bool broke_down; // A solver did, which ends the count.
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
    bool is_over;
} counter;

// Returns whether the offer was taken.
static bool keep_better(const tl_problem *problem, kept_case *kept, kept_case offered) {
    if (!offered.input || (kept->input && offered.depth < kept->depth) ||
        (kept->input && offered.depth == kept->depth && offered.group >= kept->group))
        return false;
    free(kept->input);
    *kept = (kept_case){tl_case_clone(problem, offered.input), offered.group, offered.depth};
    return true;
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

// Returns how many were counted.
static size_t count_batch(counter *state, uint64_t group, size_t first, size_t count) {
    const tl_problem *problem = state->panel.builtin->problem;
    tally *own = &state->own;
    void *inputs[PANEL_BATCH];
    for (size_t i = 0; i < count; i++)
        inputs[i] = state->cases + (first + i) * problem->case_capacity;
    size_t reached = panel_solve(&state->panel, (const void *const *)inputs, count);
    state->is_over = reached < count;
    count = reached;
    bool unanimous = panel_is_plainly_unanimous(&state->panel, count);
    for (size_t i = 0; i < count; i++) {
        const tl_answer *answer =
            unanimous ? &state->panel.answers[i] : panel_first_answer(&state->panel, i);
        int depth = answer ? answer->values[0] : TL_NO_WAY;
        own->answers[clamped(depth + 1, 0, CENSUS_ANSWERS - 1)] += state->weights[first + i];
        // A thread meets its groups in rising order, so a tie is never better.
        if (depth > own->deepest.depth || !own->deepest.input)
            keep_better(problem, &own->deepest, (kept_case){inputs[i], group, depth});
        dispute found = unanimous ? (dispute){0} : panel_compare(&state->panel, inputs[i], i);
        if (found.kind == NO_DISPUTE)
            continue;
        own->disagreements++;
        // A breakdown comes before any wrong answer, since it is why the count is not whole.
        if (keep_better(problem, &own->disputed,
                        (kept_case){inputs[i], group, found.kind == BROKE_DOWN}))
            own->seen = panel_sighting(&state->panel, found, i);
        if (found.kind == BROKE_DOWN) {
            own->broke_down = state->is_over = true;
            return i + 1;
        }
    }
    return count;
}

// Returns the number of cases that the group stands for.
static uint64_t count_group(counter *state, const census_job *job, uint64_t group) {
    size_t count = job->builtin->lab->exhaustive->fill_group(job->size, job->by_symmetry, group,
                                                             state->cases, state->weights);
    size_t done = 0;
    while (done < count && !state->is_over)
        done += count_batch(state, group, done, MIN(count - done, PANEL_BATCH));
    count = done;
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
    total->broke_down |= part->broke_down;
    if (keep_better(problem, &total->disputed, part->disputed))
        total->seen = part->seen;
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
        if (state.is_over)
            pool_end_at(worker->pool, worker->item);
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
    panel_stop_at(&state.panel, start + MOST_SECONDS_OF_SAMPLING);
    while (state.own.solved < 10000 && !state.is_over)
        count_group(&state, job, roll_bits(&random) >> (64 - tools->group_bits(job->size)));
    // A breakdown is likely to end the census soon.
    double each = state.own.broke_down ? 0 : (clock_seconds() - start) / (double)state.own.cases;
    counter_close(&state);
    int threads = lesser(job->budget.jobs, workers_available());
    return each * tools->case_count(job->size) / (double)job->shard_count / threads;
}

void census_run(const census_job *job, census_result *result) {
    *result = (census_result){.disagreements = 1, .is_unfinished = true};
    if (finding_look_for_sharing(&result->finding, job->builtin, &job->solvers, NULL))
        return;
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
                              .is_unfinished = run.total.broke_down,
                              .depth = run.total.deepest.depth,
                              .deepest = run.total.deepest.input};
    for (size_t i = 0; i < CENSUS_ANSWERS; i++)
        result->answers[i] = run.total.answers[i];
    if (run.total.disputed.input)
        finding_make_from(&result->finding, job->builtin, &job->solvers, run.total.disputed.input,
                          &run.total.seen);
    free(run.total.disputed.input);
}

void census_result_free(census_result *result) {
    free(result->deepest);
    finding_free(&result->finding);
}
