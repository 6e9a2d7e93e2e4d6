// Tells candidates apart by the branches that they take in a problem's references.
#include "judge/suite/references.h"

#include "base/random.h"
#include "runner/watching/coverage.h"

enum { EXACT_COUNTS = 4 };

// Of one reference.
typedef struct {
    candidate_list *candidates;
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

static void note_edges(void *shared, size_t place, const trial *passed) {
    numbering *known = shared;
    candidate_list *all = known->candidates;
    g_auto(coverage) counted = {0};
    coverage_read(&passed->run, &counted);
    for (size_t i = 0; i < counted.count; i++) {
        const edge_count *taken = &counted.edges[i];
        uint64_t key = scramble(taken->edge);
        numbers_add(all->items[place].catches,
                    first_edge(all) + number_for(&known->edges, key, &all->edge_count));
        numbers_add(all->items[place].features,
                    CASE_FEATURES + number_for(&known->features, key + rough_size(taken->count),
                                               &all->more_features));
    }
}

void branches_add_targets(suite_builder *state, const suite_recipe *recipe) {
    const problem_model *problem = state->context.problem;
    const string_list *references = &problem->programs[ROLE_REFERENCE];
    edge_report *report = &state->suite->edges;
    for (size_t i = 0; i < references->count && !report->ran_out_of_time && !interrupted(); i++) {
        program_request request = reference_request(problem, references->items[i]);
        counting_program counting;
        numbering known = {&state->candidates};
        if (counting_build(&counting, &request, COUNT_AS_WRITTEN, &(tl_error){0}))
            report->ran_out_of_time =
                !reference_run_all((reference_runs){problem, &counting.built, &state->cases, false,
                                                    note_edges, &known},
                                   recipe);
        memo_free(&known.features);
        memo_free(&known.edges);
        counting_free(&counting);
    }
}
