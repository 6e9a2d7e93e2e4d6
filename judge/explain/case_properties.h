// What a case is like: the traits that its problem knows of, and numbers that any text has.
#ifndef JUDGE_EXPLAIN_CASE_PROPERTIES_H
#define JUDGE_EXPLAIN_CASE_PROPERTIES_H

#include "judge/trial/differences.h"

typedef enum {
    QUANTITY_ANSWER, // Where it is one whole number.
    QUANTITY_ROWS,
    QUANTITY_COLUMNS,
    // Only for a problem with no traits.
    QUANTITY_FIRST_NUMBER,
    QUANTITY_SECOND_NUMBER,
    QUANTITY_LARGEST_NUMBER,
    QUANTITY_SMALLEST_NUMBER,
    QUANTITY_LONGEST_WORD,
    QUANTITY_REPEATS, // The most times that one number stands in a list of three or more.
    QUANTITY_COUNT
} quantity;

typedef struct {
    uint64_t traits;
    int64_t values[QUANTITY_COUNT]; // Each may be NO_VALUE.
} case_properties;

// For an answered case.
case_properties properties_of(problem_context *context, const test_case *item);

#endif
