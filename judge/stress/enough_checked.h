// Whether what a search has checked is enough for its verdict.
#ifndef JUDGE_STRESS_ENOUGH_CHECKED_H
#define JUDGE_STRESS_ENOUGH_CHECKED_H

#include "judge/stress/job.h"

// Each fails with TL_BAD_INPUT, and says what is lacking.
bool enough_for_a_pass(const stress_job *job, stress_result *result, tl_error *error);
bool enough_for_a_finding(const stress_job *job, const failure *found, tl_error *error);

#endif
