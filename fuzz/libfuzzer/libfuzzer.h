// Runs the libFuzzer targets, which are programs of their own, and makes sense of how they end.
#ifndef FUZZ_LIBFUZZER_LIBFUZZER_H
#define FUZZ_LIBFUZZER_LIBFUZZER_H

#include "fuzz/libfuzzer/failure.h"

typedef struct {
    double seconds;
    uint64_t runs, features;
} fuzz_sample;

// Starts as `{0}`.
typedef struct {
    uint64_t runs, legal_runs, edges, features;
    double seconds;
    fuzz_sample *history;
    size_t history_length;
    fuzz_failure failure;
} fuzz_result;

bool fuzz_run(const fuzz_job *job, fuzz_result *result, tl_error *error);
void fuzz_result_free(fuzz_result *result);

// Adds to the job's corpus those inputs from other folders that reach something it does not. Each
// is run first, and one that fails is the result's finding and is not added.
bool fuzz_merge(const fuzz_job *job, char *const *folders, fuzz_result *result, tl_error *error);

#endif
