// Arithmetic on spec_number that stops at its ends.
#ifndef CASES_SPEC_MODEL_ARITHMETIC_H
#define CASES_SPEC_MODEL_ARITHMETIC_H

#include "cases/spec/model/description.h"

// So far from the type's own ends that two such numbers can be added.
#define SPEC_HUGE ((spec_number)1 << 125)

static inline spec_number spec_least(spec_number one, spec_number other) {
    return one < other ? one : other;
}

static inline spec_number spec_most(spec_number one, spec_number other) {
    return one > other ? one : other;
}

static inline spec_number spec_add(spec_number one, spec_number other) {
    return spec_most(-SPEC_HUGE, spec_least(one + other, SPEC_HUGE));
}

spec_number spec_multiply(spec_number one, spec_number other);
spec_number spec_divide(spec_number dividend, spec_number divisor); // Rounds down. Not by zero.
spec_number spec_power(spec_number base, spec_number exponent);     // Zero if that is negative.

// From EXPR_ADD to EXPR_UNEQUAL. False if it divides by zero.
bool spec_calculate(spec_operation operation, spec_number one, spec_number other,
                    spec_number *result);

// Appends `number` divided by ten to the power of `decimals`, with that many after the point.
void spec_text_number(tl_text *out, spec_number number, int decimals);

#endif
