// Makes the case of a program's failure smaller, keeping its kind of verdict.
#ifndef JUDGE_SHRINK_SHRINK_H
#define JUDGE_SHRINK_SHRINK_H

#include "judge/trial/trial.h"

#include <stdatomic.h>

typedef struct {
    verdict wanted;
    trial_manner manner;
    bool starts_small; // Failing runs are slow, so it first looks for a start among small cases.
    bool needs_no_answers; // There is no reference, or it is too slow for the first case.
    bool (*allows)(const void *filter, const test_case *item); // May be NULL.
    const void *filter;
    int jobs;
    // It is turned into counts of candidates, which end the work. The clock is only a guard.
    double nominal_seconds;
    double seconds_of_a_time_out;        // Nominal too; 0 unless one is wanted.
    void (*announce)(const char *stage); // May be NULL.

    // These are set on the way.
    atomic_bool saw_near_miss; // A case passed late in its short time.
    bool ran_out_of_time;
} simpler_case_job;

// A blow-up runs out of time or of memory, whichever comes first, so those two count as one.
bool fails_as_wanted(const simpler_case_job *job, const trial *result);

// False if the reference broke down on the case.
bool answer_simpler_case(program_tester *tester, const simpler_case_job *job, test_case *item);

// Looks on all cores. What it finds has only been screened, and is for the caller to confirm.
// The result depends neither on the number of jobs nor on speed, unless the time runs out.
// SKIPPED: the problem cannot shrink it, and its context says why.
work_outcome find_simpler_case(program_tester *tester, simpler_case_job *job, test_case *item);

// Like `usual`, with enough time to fail in the same way again, but no long wait for a hang.
trial_manner manner_of_retrials(const program *tested, const trial *failed, trial_manner usual);

// Takes the manner, the jobs and the time from `job`. Only a case that is confirmed as the first
// one was replaces it. SKIPPED: the problem cannot shrink it, and its context says why.
work_outcome shrink_failure(program_tester *tester, failure *found, simpler_case_job *job);

#endif
