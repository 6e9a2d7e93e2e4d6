// Runs a build of a problem's reference on the candidates of a suite.
#ifndef JUDGE_SUITE_REFERENCE_RUNS_H
#define JUDGE_SUITE_REFERENCE_RUNS_H

#include "judge/suite/suite.h"
#include "judge/trial/trial.h"

program_request reference_request(const problem_model *problem, const char *path);

typedef struct {
    const problem_model *problem;
    const program *built;
    const test_cases *cases;
    bool judges_output; // Otherwise any run that ends well passes.
    // Gets each trial that passed, one at a time, the shortest case first.
    void (*take)(void *shared, size_t place, const trial *passed);
    void *shared;
} reference_runs;

// Leaves out the longest cases if there are too many for the recipe's time. Returns false if the
// clock left out more.
bool reference_run_all(reference_runs job, const suite_recipe *recipe);

#endif
