// Makes the case of a program's failure smaller, keeping its verdict.
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "judge/trial.h"

// Enough to fail in the same way again, and no long wait for cases that hang.
trial_manner manner_of_retrials(const tester *bench, const failure *found, bool quick);

// Only a case that is confirmed as the first one was replaces it. `announce` may be NULL.
// SKIPPED: the task cannot shrink it, and its context says why.
task_outcome shrink_failure(tester *bench, failure *found, bool quick,
                            void (*announce)(const char *stage));

#endif
