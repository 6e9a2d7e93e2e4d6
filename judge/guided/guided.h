// Looks for a case that a program gets wrong, with libFuzzer choosing which cases to change.
#ifndef JUDGE_GUIDED_GUIDED_H
#define JUDGE_GUIDED_GUIDED_H

#include "judge/guided/result.h"
#include "judge/stress/stress.h"

typedef struct {
    const char *corpus;  // Read and added to; NULL keeps new entries only for the run.
    char *const *merged; // If not NULL, nothing is tried but the entries in these folders.
} guided_options;

// Takes the place of stress_run. It opens with a short run of that kind, which finds most mistakes
// before a counting program could even be built.
bool guided_run(const stress_job *job, const guided_options *options, const program *tested,
                stress_result *result, guided_result *learnt, tl_error *error);
void guided_result_free(guided_result *learnt);

#endif
