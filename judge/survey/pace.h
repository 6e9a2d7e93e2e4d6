// Turns a time into a count of runs without asking a clock, so that a busy machine makes the same
// runs as an idle one.
#ifndef JUDGE_SURVEY_PACE_H
#define JUDGE_SURVEY_PACE_H

#include "problem/problem.h"

// The clock stops a piece of work only once it has taken this many times its planned time.
static const double GUARD_FACTOR = 2.5;

// How many small cases two idle cores usually make, answer and run in this time. At least 1.
uint64_t usual_runs(const problem_model *problem, const program *tested, double seconds);

#endif
