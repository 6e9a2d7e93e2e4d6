// Finds the condition on cases that best sets a survey's failures apart from its passes.
#ifndef JUDGE_PATTERN_CONDITIONS_H
#define JUDGE_PATTERN_CONDITIONS_H

#include "judge/pattern/tried.h"

// The measure is at least the bound.
typedef struct {
    size_t measure;
    int64_t bound;
} condition;

static inline bool condition_holds(condition test, const tried_case *item) {
    return item->values[test.measure] >= test.bound;
}

// How the failures fall on the two sides of something.
typedef struct {
    size_t inside, failed_inside, outside, failed_outside;
} split_counts;

// All of its conditions hold. With none it is no pattern.
typedef struct {
    size_t count;
    condition conditions[2];
    split_counts counts;
} pattern;

// The logarithm of the chance that so many of the failures would fall inside by luck.
double split_luck(split_counts counts);

enum { MOST_RANKED = 32 };

// Those that the failures meet and some passes do not, the most telling first. Returns how many.
size_t rank_conditions(const tried_cases *cases, condition ranked[MOST_RANKED]);

// Whether enough cases near the failing ones have broken each of its conditions alone, and passed.
bool pattern_is_tested(const tried_cases *cases, const pattern *held);

// Of those that hold for the finding.
pattern best_pattern(const tried_cases *cases, bool must_be_tested);

// Widens its bounds over the numbers next to them that no case has had.
void pattern_allow_for_gaps(const tried_cases *cases, pattern *held);

#endif
