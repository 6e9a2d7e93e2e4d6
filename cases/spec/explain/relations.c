#include "cases/spec/explain/relations.h"

#include "base/translation.h"

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/model/evaluate.h"
#include <math.h>

bool is_beyond(spec_number value, int bits) {
    return value >= (spec_number)1 << bits || value < -((spec_number)1 << bits);
}

static bool equals(spec_number left, spec_number right) {
    return left == right;
}

static bool is_less(spec_number left, spec_number right) {
    return left < right;
}

static bool is_greater(spec_number left, spec_number right) {
    return left > right;
}

static bool is_multiple(spec_number left, spec_number right) {
    return right ? left % right == 0 : left == 0;
}

static bool product_is_long(spec_number left, spec_number right) {
    return is_beyond(spec_multiply(left, right), 31);
}

static bool product_is_too_long(spec_number left, spec_number right) {
    return is_beyond(spec_multiply(left, right), 63);
}

static bool sum_is_long(spec_number left, spec_number right) {
    return is_beyond(left + right, 31);
}

// For one number, the right one is zero.
static bool sum_is_inexact(spec_number left, spec_number right) {
    return is_beyond(left + right, 53);
}

static bool sum_is_too_long(spec_number left, spec_number right) {
    return is_beyond(left + right, 63);
}

static bool sum_is_odd(spec_number left, spec_number right) {
    return (left + right) % 2;
}

static bool is_square(spec_number value, spec_number unused) {
    (void)unused;
    spec_number root = value < 0 ? 0 : llroundl(sqrtl((long double)value));
    return root * root == value;
}

static bool is_power_of_two(spec_number value, spec_number unused) {
    (void)unused;
    return value > 0 && (value & (value - 1)) == 0;
}

static bool is_prime(spec_number value, spec_number unused) {
    (void)unused;
    return spec_is_prime(value);
}

enum { ORDER = ON_ZERO | ON_TWO | ONLY_NUMBERS, WHOLE = ON_ONE | ONLY_WHOLE };

// Translators: these clauses qualify the word for cases.
const number_relation NUMBER_RELATIONS[] = {
    {N_("%s = %s"), equals, false, ON_OWN_VALUE | ON_TWO, 0},
    {N_("%s < %s"), is_less, false, ORDER, 0},
    {N_("%s > %s"), is_greater, false, ORDER, 0},
    {N_("%s <= %s"), is_greater, true, ORDER, 1},
    {N_("%s >= %s"), is_less, true, ORDER, 1},
    {N_("%s != %s"), equals, true, ON_TWO, 1},
    {N_("%s is odd"), sum_is_odd, false, WHOLE, 1},
    {N_("%s is even"), sum_is_odd, true, WHOLE, 1},
    {N_("%s is beyond 2^31"), sum_is_long, false, WHOLE, 0},
    {N_("%s is beyond 2^53"), sum_is_inexact, false, WHOLE, 0},
    {N_("%s is beyond 2^63"), sum_is_too_long, false, WHOLE, 0},
    {N_("%s is a perfect square"), is_square, false, WHOLE, 2},
    {N_("%s is a power of two"), is_power_of_two, false, WHOLE, 3},
    {N_("%s is prime"), is_prime, false, WHOLE, 3},
    {N_("%s is a multiple of %s"), is_multiple, false, ON_TWO | ALSO_SWAPPED | ONLY_WHOLE, 2},
    {N_("%s is no multiple of %s"), is_multiple, true, ON_TWO | ALSO_SWAPPED | ONLY_WHOLE, 2},
    {N_("%s + %s is beyond 2^31"), sum_is_long, false, ON_TWO | ONLY_WHOLE, 1},
    {N_("%s * %s is beyond 2^31"), product_is_long, false, ON_TWO | ON_ITSELF | ONLY_WHOLE, 1},
    {N_("%s * %s is beyond 2^63"), product_is_too_long, false, ON_TWO | ON_ITSELF | ONLY_WHOLE, 1},
    {0},
};
