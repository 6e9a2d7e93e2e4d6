// Looks for a case that a program gets wrong, with libFuzzer choosing which cases to change.
#ifndef JUDGE_GUIDED_GUIDED_H
#define JUDGE_GUIDED_GUIDED_H

#include "judge/stress.h"
#include "runner/watching/reach.h"

typedef struct {
    const char *corpus;  // Read and added to; NULL keeps new entries only for the run.
    char *const *merged; // If not NULL, nothing is tried but the entries in these folders.
} guided_options;

typedef enum { BY_OWN_COVERAGE, BY_REFERENCE, BY_FEATURES } guidance;

// Starts as `{0}`.
typedef struct {
    bool began; // Otherwise the blind search found a failure, or left nothing of the budget.
    guidance source;
    uint64_t cases;  // Those of the search that were guided;
    uint64_t traced; // and the runs whose edges are known.
    uint64_t edges, features;
    bool knows_lines;
    line_list missed; // After a pass: the program's lines that no traced run reached.
    string_list notes;
} guided_result;

// Takes the place of stress_run. It opens with a short run of that kind, which finds most mistakes
// before a counting program could even be built.
bool guided_run(const stress_job *job, const guided_options *options, const program *tested,
                stress_result *result, guided_result *learnt, tl_error *error);
void guided_result_free(guided_result *learnt);

#endif
