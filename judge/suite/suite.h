// A test set: named cases with sure answers, and which faults each one catches.
#ifndef JUDGE_SUITE_SUITE_H
#define JUDGE_SUITE_SUITE_H

#include "task/task.h"

enum { SUITE_SIZE = 100 };

// Starts as `{0}`.
typedef struct {
    const task *problem;
    task_cases cases;
    bool *catches; // Once it is scored: by case, and then by fault.

    // Only for a suite that was built here.
    uint64_t seed;
    bool *caught_when_left_out; // By fault.
    size_t skipped;             // Cases that were left out for want of an answer,
    tl_text first_skip;         // and why.

    // Only for one that was loaded: files that look like cases and were not read.
    string_list unused;
} test_suite;

// The same seed gives the same suite: SUITE_SIZE cases, unless the task has too few or too many
// that belong in every suite. The cases in the files `given`, which may be NULL, are among them.
bool suite_build(test_suite *suite, const task *problem, uint64_t seed, char *const *given,
                 tl_error *error);

// Reads the cases in any place that task/case_store.h knows, such as a Kattis package. An answer
// file must be right; where there is none, the problem supplies the answer.
bool suite_load(test_suite *suite, const task *problem, const char *place, tl_error *error);

// Works out `catches`.
void suite_score(test_suite *suite);

static inline bool suite_catches(const test_suite *suite, size_t place, size_t fault) {
    return suite->catches[place * suite->problem->fault_count + fault];
}

// How many cases catch fault number `fault`.
size_t suite_killers(const test_suite *suite, size_t fault);

void suite_free(test_suite *suite);

#endif
