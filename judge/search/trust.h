// Whether what a search has checked is enough for its verdict.
#ifndef JUDGE_SEARCH_TRUST_H
#define JUDGE_SEARCH_TRUST_H

#include "judge/stress.h"

// Each fails with TL_BAD_INPUT, and says what is lacking.
bool trust_pass(const stress_job *job, stress_result *result, tl_error *error);
bool trust_finding(const stress_job *job, const failure *found, tl_error *error);

#endif
