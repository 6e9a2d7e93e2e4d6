#include "cases/spec/generate/plan/ranges.h"

range range_absolute(range of) {
    if (of.low >= 0)
        return of;
    return of.high <= 0 ? range_negate(of) : (range){0, spec_most(-of.low, of.high)};
}

static range by_corners(spec_number (*work_out)(spec_number, spec_number), range one, range other) {
    range result = range_at(work_out(one.low, other.low));
    if (range_is_point(one) && range_is_point(other))
        return result;
    spec_number corners[] = {work_out(one.low, other.high), work_out(one.high, other.low),
                             work_out(one.high, other.high)};
    for (int i = 0; i < 3; i++)
        result = (range){spec_least(result.low, corners[i]), spec_most(result.high, corners[i])};
    return result;
}

range range_multiply(range one, range other) {
    return by_corners(spec_multiply, one, other);
}

static range remainder_of(range one, range other) {
    if (other.low <= 0)
        return EVERYTHING;
    range result = {0, other.high - 1};
    if (range_is_point(other) &&
        spec_divide(one.low, other.low) == spec_divide(one.high, other.low)) {
        spec_calculate(EXPR_REMAINDER, one.low, other.low, &result.low);
        result.high = result.low + one.high - one.low;
    }
    return result;
}

static range power_of(range base, range exponent) {
    if ((base.low >= 0 && exponent.low >= 0) || (range_is_point(base) && range_is_point(exponent)))
        return by_corners(spec_power, base, exponent);
    if (range_is_point(exponent) && exponent.low > 0)
        return by_corners(spec_power, exponent.low % 2 ? base : range_absolute(base), exponent);
    return EVERYTHING;
}

range range_calculate(spec_operation operation, range one, range other) {
    switch (operation) {
    case EXPR_ADD:
        return range_add(one, other);
    case EXPR_SUBTRACT:
        return range_subtract(one, other);
    case EXPR_MULTIPLY:
        return range_multiply(one, other);
    case EXPR_DIVIDE:
        return range_is_empty(other) || range_holds(other, 0) ? EVERYTHING
                                                              : by_corners(spec_divide, one, other);
    case EXPR_REMAINDER:
        return remainder_of(one, other);
    case EXPR_POWER:
        return power_of(one, other);
    case EXPR_MINIMUM:
        return (range){spec_least(one.low, other.low), spec_least(one.high, other.high)};
    case EXPR_MAXIMUM:
        return (range){spec_most(one.low, other.low), spec_most(one.high, other.high)};
    default:
        return range_compare(operation, one, other);
    }
}

range range_simplest(range of, spec_number count) {
    spec_number low = spec_most(of.low, spec_least(-((count - 1) / 2), of.high - count + 1));
    return (range){low, spec_least(of.high, low + count - 1)};
}

static spec_number with_digit(spec_number size, int64_t character) {
    return spec_least(size * 10 + (character - '0'), LONG_BEYOND);
}

static range signed_range(spec_number size, bool is_negative) {
    range result = {size, size == LONG_BEYOND ? SPEC_HUGE : size};
    return is_negative ? range_negate(result) : result;
}

range range_of_digits(const spec_rows *word) {
    bool is_negative = word->count && word->cells[0].number == '-';
    spec_number size = 0;
    for (size_t at = is_negative; at < word->count && size < LONG_BEYOND; at++)
        size = with_digit(size, word->cells[at].number);
    return signed_range(size, is_negative);
}

range range_of_text(const char *digits) {
    spec_number size = 0;
    for (const char *at = digits + (*digits == '-'); *at && size < LONG_BEYOND; at++)
        size = with_digit(size, *at);
    return signed_range(size, *digits == '-');
}
