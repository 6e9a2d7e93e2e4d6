// Arithmetic on ranges of numbers.
#ifndef CASES_SPEC_PARSE_BOUNDS_INTERVALS_H
#define CASES_SPEC_PARSE_BOUNDS_INTERVALS_H

#include "cases/spec/model/arithmetic.h"

// A side with no bound is at SPEC_HUGE. One that a long number gives is at LONG_BOUND.
typedef struct {
    spec_number least, most;
} interval;

#define LONG_BOUND ((spec_number)1 << 90)

#define EVERYTHING ((interval){-SPEC_HUGE, SPEC_HUGE})

typedef enum { BELOW, ABOVE } side;

static inline bool lacks(const interval *range, side which) {
    return which == ABOVE ? range->most == SPEC_HUGE : range->least == -SPEC_HUGE;
}

interval interval_normalised(interval r); // A side that is nearly at SPEC_HUGE has no bound.
interval interval_of_both(interval one, interval other);
interval interval_of_either(interval one, interval other);
interval interval_negated(interval r);
interval interval_sum(interval one, interval other);

// From EXPR_NEGATE to EXPR_MAXIMUM.
interval interval_of_result(spec_operation operation, interval one, interval other);

// What an operand must be, for the result to lie in `wanted` while the other lies in `other`.
interval interval_of_operand(spec_operation operation, size_t place, interval wanted, interval own,
                             interval other);

#endif
