// What the stages that follow a search are given, of the job's time and of what the search learnt.
#ifndef JUDGE_SEARCH_PACE_H
#define JUDGE_SEARCH_PACE_H

#include "judge/shrink/simpler_case.h"
#include "judge/stress.h"

// For shrinking, and again for explaining.
double stage_seconds(const stress_job *job);

bool stress_shrinks(const stress_job *job);
simpler_case_job simpler_case_job_of(const stress_job *job, const stress_result *result);
explain_job explain_job_of(const stress_job *job, const program *tested,
                           const stress_result *result, const failure *found);

#endif
