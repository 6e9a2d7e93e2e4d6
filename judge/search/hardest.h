// Searches for the legal case on which a program takes the most steps.
#ifndef JUDGE_SEARCH_HARDEST_H
#define JUDGE_SEARCH_HARDEST_H

#include "judge/trial/trial.h"
#include "system/budget.h"

typedef struct {
    const problem_model *problem; // Prepared.
    const program *tested;
    uint64_t seed;
    search_budget budget;
    void (*announce)(const char *stage); // May be NULL.
} effort_job;

// Starts as `{0}`.
typedef struct {
    uint64_t cases;
    double seconds;
    const char *counted_reference; // Whose steps these are, if the program cannot count its own.
    test_case hardest;
    uint64_t steps, typical_steps; // The second is the median over plain generated cases.
    bool was_cut_short;            // The run on `hardest` was stopped, so its steps are too few.
    trial plain;                   // On `hardest`, in a fresh process under the full limits.
    bool is_judged;                // Otherwise there was no answer, and any output passed.
} effort_result;

// For a program that was built. It ends early at a case that exceeds the time limit.
bool effort_search(const effort_job *job, effort_result *result, tl_error *error);
void effort_result_free(effort_result *result);

#endif
