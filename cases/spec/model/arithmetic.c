#include "cases/spec/model/arithmetic.h"

spec_number spec_multiply(spec_number one, spec_number other) {
    spec_number first = spec_most(one, -one), second = spec_most(other, -other);
    bool is_small = (first | second) >> 62 == 0;
    if (is_small || first == 0 || second <= SPEC_HUGE / first)
        return one * other;
    return (one < 0) == (other < 0) ? SPEC_HUGE : -SPEC_HUGE;
}

spec_number spec_divide(spec_number dividend, spec_number divisor) {
    spec_number quotient = dividend / divisor;
    return quotient - (quotient * divisor != dividend && (dividend < 0) != (divisor < 0));
}

spec_number spec_power(spec_number base, spec_number exponent) {
    spec_number result = exponent >= 0;
    for (; exponent > 0; exponent /= 2, base = spec_multiply(base, base))
        if (exponent % 2)
            result = spec_multiply(result, base);
    return result;
}

bool spec_calculate(spec_operation operation, spec_number one, spec_number other,
                    spec_number *result) {
    switch (operation) {
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        *result = spec_add(one, operation == EXPR_ADD ? other : -other);
        return true;
    case EXPR_MULTIPLY:
        *result = spec_multiply(one, other);
        return true;
    case EXPR_DIVIDE:
    case EXPR_REMAINDER:
        if (other == 0)
            return false;
        *result = spec_divide(one, other);
        if (operation == EXPR_REMAINDER)
            *result = one - *result * other;
        return true;
    case EXPR_POWER:
        *result = spec_power(one, other);
        return true;
    case EXPR_MINIMUM:
    case EXPR_MAXIMUM:
        *result = operation == EXPR_MINIMUM ? spec_least(one, other) : spec_most(one, other);
        return true;
    case EXPR_LESS:
    case EXPR_AT_MOST:
        *result = one < other + (operation == EXPR_AT_MOST);
        return true;
    default:
        *result = (one == other) == (operation == EXPR_EQUAL);
        return true;
    }
}

void spec_text_number(tl_text *out, spec_number number, int decimals) {
    char digits[64], *end = digits + sizeof digits, *start = end;
    spec_number size = spec_most(number, -number);
    for (int written = 0; size || written <= decimals; written++) {
        if (written && written == decimals)
            *--start = '.';
        spec_number rest = size >> 64 ? size / 10 : (spec_number)((uint64_t)size / 10);
        *--start = (char)('0' + (size - rest * 10));
        size = rest;
    }
    if (number < 0)
        *--start = '-';
    tl_text_append(out, start, (size_t)(end - start));
}
