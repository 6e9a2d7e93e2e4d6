// Turns what a run did into libFuzzer's counters: one for each edge and rough number of times.
#ifndef JUDGE_GUIDED_FEEDBACK_H
#define JUDGE_GUIDED_FEEDBACK_H

#include "runner/watching/coverage.h"
#include "system/memo.h"

// Starts as `{0}`. All guides of a search share one, under a lock.
typedef struct {
    memo numbers; // Of the counters that have been handed out.
    memo records; // By edge: the highest level of its count.
} feedback;

// Each sets counters, of FUZZER_COUNTERS, and returns whether any is set for the first time.
bool feedback_of_edges(feedback *known, const coverage *counted, uint8_t *counters);
bool feedback_of_features(feedback *known, const uint8_t *features, uint8_t *counters);
void feedback_free(feedback *known);

#endif
