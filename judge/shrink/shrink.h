// Makes the case of a program's failure smaller, keeping its kind of verdict.
#ifndef JUDGE_SHRINK_SHRINK_H
#define JUDGE_SHRINK_SHRINK_H

#include "judge/shrink/simpler_case.h"

// Like `usual`, with enough time to fail in the same way again, but no long wait for a hang.
trial_manner manner_of_retrials(const program *tested, const trial *failed, trial_manner usual);

// Takes the manner, the jobs and the time from `job`. Only a case that is confirmed as the first
// one was replaces it. SKIPPED: the problem cannot shrink it, and its context says why.
work_outcome shrink_failure(program_tester *tester, failure *found, simpler_case_job *job);

#endif
