#include "judge/suite/branches.h"

#include "base/memory.h"
#include "base/random.h"
#include "runner/watching/coverage.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/memo.h"

enum { REFERENCE_MEGABYTES = 1024, EXACT_COUNTS = 4 };
// A brute force that has failed on this many cases will not manage the longer ones.
enum { MOST_FAILURES = 3 };
static const double SECONDS_A_CASE = 1;

// Of one reference.
typedef struct {
    memo edges, features;
} numbering;

static size_t number_for(memo *numbers, uint64_t key, size_t *count) {
    int64_t number = (int64_t)*count;
    if (!memo_find(numbers, key, &number))
        memo_set(numbers, key, (int64_t)(*count)++);
    return (size_t)number;
}

static uint64_t rough_size(uint64_t count) {
    return count < EXACT_COUNTS ? count : EXACT_COUNTS + (uint64_t)(63 - __builtin_clzll(count));
}

static void note_edges(candidate_pool *pool, numbering *known, const coverage *counted,
                       candidate *entry) {
    for (const edge_count *taken = counted->edges; taken < counted->edges + counted->count;
         taken++) {
        uint64_t key = scramble(taken->edge);
        numbers_add(&entry->catches,
                    first_edge(pool) + number_for(&known->edges, key, &pool->edge_count));
        numbers_add(&entry->features,
                    CASE_FEATURES + number_for(&known->features, key + rough_size(taken->count),
                                               &pool->more_features));
    }
}

static bool count_edges(candidate_pool *pool, const test_cases *cases, const program *counting,
                        double deadline) {
    executor runs;
    executor_open(&runs, counting);
    run_order order = {.limits = counting->limits};
    order.limits.cpu_seconds = SECONDS_A_CASE;
    order.limits.output_bytes = pool->problem->output_bytes;
    run_outcome outcome = {0};
    coverage counted = {0};
    numbering known = {0};
    g_autofree size_t *places = test_cases_by_size(cases);
    bool in_time = true;
    for (size_t i = 0, failures = 0; i < cases->count && failures < MOST_FAILURES && in_time; i++) {
        order.input = tl_text_span(&cases->items[places[i]].input);
        if (coverage_run(&runs, &order, &outcome, &counted, &(tl_error){0}) &&
            verdict_of_run(&outcome) == PASSED)
            note_edges(pool, &known, &counted, &pool->items[places[i]]);
        else
            failures++;
        test_case_release(&cases->items[places[i]]);
        in_time = clock_seconds() < deadline && !interrupted();
    }
    memo_free(&known.features);
    memo_free(&known.edges);
    coverage_free(&counted);
    outcome_free(&outcome);
    executor_close(&runs);
    return in_time;
}

bool branches_add_targets(candidate_pool *pool, const test_cases *cases, double seconds) {
    const string_list *references = &pool->problem->references;
    double deadline = clock_seconds() + seconds;
    bool in_time = true;
    for (size_t i = 0; i < references->count && in_time; i++) {
        program_request request = problem_request(pool->problem, references->items[i]);
        if (request.megabytes < REFERENCE_MEGABYTES)
            request.megabytes = REFERENCE_MEGABYTES;
        counting_program counting;
        if (counting_build(&counting, &request, COUNT_AS_WRITTEN, &(tl_error){0}))
            in_time = count_edges(pool, cases, &counting.built, deadline);
        counting_free(&counting);
    }
    return in_time;
}
