// Looks, on all cores, for a simpler case on which a program fails in a given way. What it finds
// has only been screened, and is for the caller to confirm.
#ifndef JUDGE_SHRINK_SIMPLER_CASE_H
#define JUDGE_SHRINK_SIMPLER_CASE_H

#include "judge/trial/trial.h"

#include <stdatomic.h>

typedef struct {
    verdict wanted;
    trial_manner manner;
    bool climbs; // Failing runs are slow, so it first looks for a start among small cases.
    bool needs_no_answers; // The reference is too slow for the case that it starts from.
    bool (*allows)(const void *filter, const test_case *item); // May be NULL.
    const void *filter;
    int jobs;
    double seconds;
    void (*announce)(const char *stage); // May be NULL.
    atomic_bool *saw_near_miss; // May be NULL. Set when a case passes late in its short time.
} simpler_case_job;

// A blow-up runs out of time or of memory, whichever comes first, so those two count as one.
bool descent_accepts(const simpler_case_job *job, const trial *result);

// For the case that a descent has come to. False if the reference broke down on it.
bool descent_answer(program_tester *tester, const simpler_case_job *job, test_case *item);

// The result does not depend on the number of jobs, unless the time runs out.
// SKIPPED: the problem cannot shrink it, and its context says why.
work_outcome find_simpler_case(program_tester *tester, const simpler_case_job *job,
                               test_case *item);

#endif
