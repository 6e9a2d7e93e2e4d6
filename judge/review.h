// Follows up a verdict of `judge` as `stress` would: shrinks the failing case and explains it.
#ifndef JUDGE_REVIEW_H
#define JUDGE_REVIEW_H

#include "judge/judgement.h"
#include "judge/stress.h"

// For a judgement that has a failed case. The result has no failure if none could be had again.
bool review_failure(const test_suite *suite, const program *tested, const judgement *judged,
                    int jobs, stress_result *result, tl_error *error);

#endif
