// Runs solvers on every case of a size, or on one from each class of symmetric cases.
#ifndef FUZZ_CENSUS_H
#define FUZZ_CENSUS_H

#include "fuzz/finding.h"
#include "system/budget.h"

enum { CENSUS_ANSWERS = 256, CENSUS_MOST_GROUP_BITS = 48 };

typedef struct {
    const builtin_problem *builtin; // One with exhaustive tools.
    solver_list solvers;
    tl_size size;
    bool by_symmetry;
    uint64_t shard, shard_count; // From 0.
    search_budget budget;        // Its limits do not apply.
} census_job;

typedef struct {
    // A case that was solved counts here for its whole class,
    uint64_t cases, answers[CENSUS_ANSWERS]; // By the first value, plus one.
    // and here only for itself, since a solver need not be symmetric.
    uint64_t solved, disagreements;
    double seconds, cpu_seconds;
    bool is_unfinished; // An outside solver broke down, or its threads share memory.
    int depth;
    void *deepest; // The first case with the greatest answer; NULL if the shard is empty.
    solver_finding finding;
} census_result;

// Predicts the seconds that census_run will take, from a moment of sampling.
double census_estimate(const census_job *job);

void census_run(const census_job *job, census_result *result);
void census_result_free(census_result *result);

#endif
