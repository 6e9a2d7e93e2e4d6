// What a case is like: the traits that its problem knows of, and numbers that any text has.
#ifndef JUDGE_EXPLAIN_MEASURES_H
#define JUDGE_EXPLAIN_MEASURES_H

#include "problem/problem.h"

typedef enum {
    MEASURE_ANSWER, // Where it is one whole number.
    MEASURE_ROWS,
    MEASURE_COLUMNS,
    // Only for a problem with no traits.
    MEASURE_FIRST_NUMBER,
    MEASURE_SECOND_NUMBER,
    MEASURE_LARGEST_NUMBER,
    MEASURE_SMALLEST_NUMBER,
    MEASURE_LONGEST_WORD,
    MEASURE_REPEATS, // The most times that one number stands in a list of three or more.
    MEASURE_COUNT
} measure;

static const int64_t UNMEASURED = INT64_MIN;

typedef struct {
    uint64_t traits;
    int64_t values[MEASURE_COUNT];
} case_measures;

// For an answered case.
case_measures measures_of(problem_context *context, const test_case *item);

// A whole number of up to 18 digits, or UNMEASURED.
int64_t number_in(tl_span word);

// Such as "the right answer", as the subject of a clause.
const char *measure_name(measure which);

#endif
