// Arithmetic on ranges of numbers. A result holds whatever the operands' members can give.
#ifndef CASES_SPEC_GENERATE_PLAN_RANGES_H
#define CASES_SPEC_GENERATE_PLAN_RANGES_H

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/model/values.h"

typedef struct {
    spec_number low, high; // It is empty if they cross.
} range;

#define EVERYTHING ((range){-SPEC_HUGE, SPEC_HUGE})
#define MAYBE ((range){0, 1}) // Of a condition.

static inline range range_at(spec_number point) {
    return (range){point, point};
}

static inline bool range_is_empty(range of) {
    return of.low > of.high;
}

static inline bool range_is_point(range of) {
    return of.low == of.high;
}

static inline bool range_holds(range of, spec_number number) {
    return of.low <= number && number <= of.high;
}

static inline spec_number range_nearest(range of, spec_number number) {
    return spec_most(of.low, spec_least(number, of.high));
}

static inline range range_meet(range one, range other) {
    return (range){spec_most(one.low, other.low), spec_least(one.high, other.high)};
}

// The part of `of` that lies in `wished`, or else its nearest end.
static inline range range_towards(range of, range wished) {
    return (range){range_nearest(of, wished.low), range_nearest(of, wished.high)};
}

static inline range range_negate(range of) {
    return (range){-of.high, -of.low};
}

static inline range range_add(range one, range other) {
    return (range){spec_add(one.low, other.low), spec_add(one.high, other.high)};
}

static inline range range_subtract(range one, range other) {
    return range_add(one, range_negate(other));
}

static inline spec_number magnitude_of(spec_number number) {
    return number < 0 ? -number : number;
}

// From EXPR_LESS to EXPR_UNEQUAL.
static inline range range_compare(spec_operation operation, range one, range other) {
    if (operation == EXPR_LESS)
        return (range){one.high < other.low, one.low < other.high};
    if (operation == EXPR_AT_MOST)
        return (range){one.high <= other.low, one.low <= other.high};
    bool may_meet = one.low <= other.high && other.low <= one.high;
    bool are_same = may_meet && range_is_point(one) && range_is_point(other);
    return operation == EXPR_EQUAL ? (range){are_same, may_meet} : (range){!may_meet, !are_same};
}

range range_absolute(range of);
range range_multiply(range one, range other);
range range_calculate(spec_operation operation, range one, range other); // As spec_calculate.

// So many of its numbers, from the one nearest to zero on: 0, 1, -1, 2 ...
range range_simplest(range of, spec_number count);

// A long number is known exactly up to this, and beyond it only to be beyond.
#define LONG_BEYOND ((spec_number)1000000000000000000 * 1000000000000000000)
range range_of_digits(const spec_rows *word);
range range_of_text(const char *digits);

#endif
