// Tries to prove the likeliest conditions wrong, with cases that are as like a failing one as can
// be and yet do not meet them.
#ifndef JUDGE_PATTERN_REFUTE_H
#define JUDGE_PATTERN_REFUTE_H

#include "judge/pattern/tried.h"

typedef struct {
    // Makes a fresh case, which need not be answered.
    work_outcome (*draw)(void *shared, problem_context *context, uint64_t number, test_case *out);
    bool (*allows)(void *shared, problem_context *context, const test_case *item);
    work_outcome (*answer)(void *shared, problem_context *context, test_case *item);
    // Adds it to the tried cases, if it counts.
    void (*take)(void *shared, const surveyed_case *done, bool is_near);
    void *shared;
} refuting_job;

// Until one pattern has stood for some rounds, or none has turned up, or the runs are used up.
void refute_conditions(survey *runs, const tried_cases *cases, const refuting_job *job);

#endif
