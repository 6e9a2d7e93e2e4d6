// The search of `stress`: cases on all cores, until one fails in a way that is confirmed.
#ifndef JUDGE_SEARCH_H
#define JUDGE_SEARCH_H

#include "judge/trial.h"
#include "system/budget.h"

// The order is: the given cases, the task's fixed ones, and then generated ones.
typedef struct {
    const task *problem;
    const program *tested;
    uint64_t seed;
    const task_cases *given; // These always get fresh processes.
    bool only_given;
    bool finishes_fixed;      // Even when the time is up.
    bool ignores_time_outs;   // For a program that is known to be slow.
    bool any_failure_will_do; // Even a time-out ends the search at once.
    search_budget budget;
} search_job;

typedef struct {
    uint64_t cases;          // That were judged; of those,
    uint64_t stored;         // given or fixed ones,
    uint64_t large;          // large ones,
    uint64_t quick;          // those screened on the quick path,
    uint64_t repeats;        // and those that had been generated before.
    uint64_t skipped;        // For want of an answer; of those,
    uint64_t skipped_stored; // given or fixed ones.
    uint64_t slow;           // Passed over when the program ran out of a short time.
    double worst_seconds;
    int64_t peak_bytes;
} search_tally;

// Starts as `{0}`.
typedef struct {
    search_tally tally;
    double seconds;
    bool quick_misled;  // A failure on the quick path did not happen in a fresh process.
    tl_text first_skip; // Why.
    failure found;
    task_case culprit; // After an error in the problem's files: the case in hand, if there was one.
} search_result;

bool search_run(const search_job *job, search_result *result, tl_error *error);
void search_result_free(search_result *result);

#endif
