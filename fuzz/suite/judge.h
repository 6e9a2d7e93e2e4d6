// Runs programs on a suite, in fresh processes and under the limits.
#ifndef FUZZ_SUITE_JUDGE_H
#define FUZZ_SUITE_JUDGE_H

#include "fuzz/stress/trial.h"
#include "fuzz/suite/suite.h"
#include "system/budget.h"

// Starts as `{0}`.
typedef struct {
    verdict result; // That of the first case that failed.
    size_t passed, run;
    double worst_seconds;
    int64_t peak_bytes;
    const char *first_failure; // A name that the suite owns, or NULL.
    tl_text detail;
    tl_error error; // Why it could not be judged at all.
} judgement;

// A program that has been built, or has failed to.
void judge_program(const test_suite *suite, const program *subject, judgement *result);

// Builds and judges `count` programs, several at a time. One that cannot be built stops no other.
void judge_all(const test_suite *suite, const program_request *requests, size_t count,
               const search_budget *budget, judgement *results);

#endif
