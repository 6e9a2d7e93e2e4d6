// A time-out is known only after the whole limit has been waited out, so that is done once, for a
// case that is already shrunk, while the other cores look for a better finding and explain this
// one.
//
//     shrink | wait for the limit ..........................| counterexample
//            | look for a wrong answer | explain .......................| explanation
#ifndef JUDGE_STRESS_TIME_OUT_H
#define JUDGE_STRESS_TIME_OUT_H

#include "judge/stress/job.h"

// Settles the case that was set aside. Afterwards there is a finding, or the search can go on.
bool time_out_settle(const stress_job *job, const search_job *search, stress_result *result,
                     tl_error *error);

// After a time-out that the search confirmed by itself: a wrong answer is the better finding.
bool time_out_seek_better(const search_job *search, stress_result *result, tl_error *error);

#endif
