// Finds the condition on cases that best sets a survey's failures apart from its passes.
#ifndef JUDGE_EXPLAIN_CONDITIONS_H
#define JUDGE_EXPLAIN_CONDITIONS_H

#include "judge/explain/case_properties.h"

typedef struct {
    case_properties properties;
    bool failed;
    word_difference how;
} tried_case;

typedef struct {
    tried_case *items;
    size_t count, failures;
} tried_cases;

typedef struct {
    enum { HAS_TRAIT, IS_EXACTLY, IS_AT_LEAST, IS_AT_MOST } kind;
    size_t which; // The trait, or the quantity.
    int64_t bound;
} condition;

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

// Of the patterns that hold for `finding`.
pattern best_pattern(const problem_model *problem, const tried_cases *cases,
                     const case_properties *finding);

// "where ... and ..."
void pattern_write(const problem_model *problem, const pattern *found, tl_text *out);

#endif
