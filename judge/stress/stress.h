// Finds a case that a program gets wrong, makes it small, and works out why.
#ifndef JUDGE_STRESS_STRESS_H
#define JUDGE_STRESS_STRESS_H

#include "judge/stress/job.h"

// For a program that was built. It is an error if too little was checked for a verdict. After an
// interrupt the result may still hold a finding.
bool stress_run(const stress_job *job, const program *tested, stress_result *result,
                tl_error *error);
void stress_result_free(stress_result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(stress_result, stress_result_free)

#endif
