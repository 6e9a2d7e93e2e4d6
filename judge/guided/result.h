// What a guided search has learnt, beside what a stress test tells.
#ifndef JUDGE_GUIDED_RESULT_H
#define JUDGE_GUIDED_RESULT_H

#include "runner/watching/reach.h"

typedef enum { BY_OWN_COVERAGE, BY_REFERENCE, BY_FEATURES } guidance;

// Starts as `{0}`.
typedef struct {
    bool began; // Otherwise the blind search found a failure, or left nothing of the budget.
    guidance source;
    uint64_t cases;  // Those of the search that were guided;
    uint64_t traced; // and the runs whose edges are known.
    uint64_t edges, features;
    bool knows_lines;
    line_list missed; // After a pass: the program's lines that no traced run reached.
    string_list notes;
} guided_result;

#endif
