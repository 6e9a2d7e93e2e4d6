#include "fuzz/census.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "system/clock.h"
#include "system/workers.h"

#include <pthread.h>
#include <stdatomic.h>

// A case that is remembered, and the group it came from: the lowest group wins a tie.
typedef struct {
    void *input;
    uint64_t group;
    int depth;
} keepsake;

typedef struct {
    uint64_t cases, disagreements, answers[CENSUS_ANSWERS];
    keepsake deepest, disputed;
} tally;

typedef struct {
    const census_job *job;
    _Atomic uint64_t next, done;
    pthread_mutex_t lock;
    tally total;
} census_state;

typedef struct {
    solver_panel panel;
    char *cases;
    tally own;
} counter;

static void keep_better(const tl_problem *problem, keepsake *kept, keepsake offered) {
    if (!offered.input || (kept->input && offered.depth < kept->depth) ||
        (kept->input && offered.depth == kept->depth && offered.group >= kept->group))
        return;
    free(kept->input);
    *kept = (keepsake){tl_case_clone(problem, offered.input), offered.group, offered.depth};
}

static void counter_open(counter *state, const census_job *job) {
    *state = (counter){.cases = tl_allocate(job->builtin->lab->exhaustive->largest_group,
                                            job->builtin->problem->case_capacity)};
    panel_open(&state->panel, job->builtin, &job->solvers);
}

static void counter_close(counter *state) {
    panel_close(&state->panel);
    free(state->cases);
    free(state->own.deepest.input);
    free(state->own.disputed.input);
}

static size_t count_group(counter *state, const census_job *job, uint64_t group) {
    const tl_problem *problem = job->builtin->problem;
    size_t count = job->builtin->lab->exhaustive->fill_group(job->size, group, state->cases);
    for (size_t first = 0; first < count; first += PANEL_BATCH) {
        size_t batch = count - first < PANEL_BATCH ? count - first : PANEL_BATCH;
        void *inputs[PANEL_BATCH];
        for (size_t i = 0; i < batch; i++)
            inputs[i] = state->cases + (first + i) * problem->case_capacity;
        panel_solve(&state->panel, (const void *const *)inputs, batch);
        for (size_t i = 0; i < batch; i++) {
            const tl_answer *answer = panel_first_answer(&state->panel, i);
            int depth = answer ? answer->values[0] : TL_NO_WAY;
            state->own.answers[clamped(depth + 1, 0, CENSUS_ANSWERS - 1)]++;
            keep_better(problem, &state->own.deepest, (keepsake){inputs[i], group, depth});
            if (panel_compare(&state->panel, inputs[i], i).kind != NO_DISPUTE) {
                state->own.disagreements++;
                keep_better(problem, &state->own.disputed, (keepsake){inputs[i], group, 0});
            }
        }
    }
    state->own.cases += count;
    return count;
}

static void merge(const tl_problem *problem, tally *total, const tally *part) {
    total->cases += part->cases;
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

static void work(void *shared) {
    census_state *run = shared;
    const census_job *job = run->job;
    uint64_t groups = 1ULL << job->builtin->lab->exhaustive->group_bits(job->size);
    counter state;
    counter_open(&state, job);
    for (uint64_t round = run->next++; round * job->shard_count < groups; round = run->next++) {
        uint64_t group = group_of_round(job, round);
        if (group < groups)
            run->done += count_group(&state, job, group);
        budget_report(&job->budget, run->done);
    }
    pthread_mutex_lock(&run->lock);
    merge(job->builtin->problem, &run->total, &state.own);
    pthread_mutex_unlock(&run->lock);
    counter_close(&state);
}

double census_estimate(const census_job *job) {
    const exhaustive_tools *tools = job->builtin->lab->exhaustive;
    counter state;
    counter_open(&state, job);
    dice random = {0};
    double start = clock_seconds();
    while (state.own.cases < 10000)
        count_group(&state, job, roll_bits(&random) >> (64 - tools->group_bits(job->size)));
    double each = (clock_seconds() - start) / (double)state.own.cases;
    counter_close(&state);
    int threads = lesser(job->budget.jobs, workers_available());
    return each * tools->case_count(job->size) / (double)job->shard_count / threads;
}

void census_run(const census_job *job, census_result *result) {
    double start = clock_seconds();
    census_state run = {.job = job, .lock = PTHREAD_MUTEX_INITIALIZER};
    workers_run(job->budget.jobs, work, &run);
    *result = (census_result){.cases = run.total.cases,
                              .disagreements = run.total.disagreements,
                              .seconds = clock_seconds() - start,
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
