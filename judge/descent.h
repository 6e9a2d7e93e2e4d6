// Looks, on all cores, for a simpler case on which a program fails in a given way. What it finds
// has only been screened, and is for the caller to confirm.
#ifndef JUDGE_DESCENT_H
#define JUDGE_DESCENT_H

#include "judge/trial.h"

#include <stdatomic.h>

typedef struct {
    verdict wanted;
    trial_manner manner;
    bool climbs; // Failing runs are slow, so it first looks for a start among small cases.
    bool needs_no_answers; // The reference is too slow for the case that it starts from.
    int jobs;
    double seconds;
    void (*announce)(const char *stage); // May be NULL.
    atomic_bool *saw_near_miss; // May be NULL. Set when a case passes late in its short time.
} descent_job;

// A blow-up runs out of time or of memory, whichever comes first, so those two count as one.
bool descent_accepts(const descent_job *job, const trial *result);

// For the case that a descent has come to. False if the reference broke down on it.
bool descent_answer(tester *bench, const descent_job *job, task_case *item);

// The result does not depend on the number of jobs, unless the time runs out.
// SKIPPED: the task cannot shrink it, and its context says why.
task_outcome descend(tester *bench, const descent_job *job, task_case *item);

#endif
