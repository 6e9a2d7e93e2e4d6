// What the stages that follow a search are given, of the job's time and of what the search learnt.
#ifndef JUDGE_PACE_H
#define JUDGE_PACE_H

#include "judge/descent.h"
#include "judge/stress.h"

// For shrinking, and again for explaining.
double stage_seconds(const stress_job *job);

bool stress_shrinks(const stress_job *job);
descent_job descent_job_of(const stress_job *job, const stress_result *result);
explain_job explain_job_of(const stress_job *job, const program *tested,
                           const stress_result *result, const failure *found);

#endif
