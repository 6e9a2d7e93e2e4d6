// The search of `stress`: cases on all cores until one fails, and fails again in a fresh process.
#ifndef FUZZ_STRESS_SEARCH_H
#define FUZZ_STRESS_SEARCH_H

#include "fuzz/stress/schedule.h"
#include "fuzz/stress/trial.h"
#include "system/budget.h"

// A run that failed. Starts as `{0}`; `input` is NULL while there is none.
typedef struct {
    void *input; // With room for any case.
    verdict kind;
    double seconds;
    tl_text output, detail;
} failure;

void failure_record(failure *record, const examiner *judge, const void *input);
void failure_free(failure *record);

typedef struct {
    uint64_t cases, large_cases, quick_cases;
    double seconds;
    bool quick_misled; // A failure on the quick path did not happen in a fresh process.
    failure found;
} search_result;

// The time after which a small case is probably hanging.
double hang_seconds(const program *subject);

bool stress_search(const case_schedule *schedule, const program *subject,
                   const search_budget *budget, search_result *result, tl_error *error);

#endif
