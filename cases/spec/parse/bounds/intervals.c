#include "cases/spec/parse/bounds/intervals.h"

interval interval_normalised(interval r) {
    const spec_number far = SPEC_HUGE >> 20;
    return (interval){r.least < -far ? -SPEC_HUGE : spec_least(r.least, far),
                      r.most > far ? SPEC_HUGE : spec_most(r.most, -far)};
}

interval interval_of_both(interval one, interval other) {
    return (interval){spec_most(one.least, other.least), spec_least(one.most, other.most)};
}

interval interval_of_either(interval one, interval other) {
    if (one.least > one.most || other.least > other.most)
        return one.least > one.most ? other : one;
    return (interval){spec_least(one.least, other.least), spec_most(one.most, other.most)};
}

interval interval_negated(interval r) {
    return (interval){-r.most, -r.least};
}

interval interval_sum(interval one, interval other) {
    return interval_normalised((interval){
        one.least == -SPEC_HUGE || other.least == -SPEC_HUGE ? -SPEC_HUGE : one.least + other.least,
        one.most == SPEC_HUGE || other.most == SPEC_HUGE ? SPEC_HUGE : one.most + other.most});
}

static spec_number quotient(spec_number dividend, spec_number divisor) {
    return spec_most(dividend, -dividend) == SPEC_HUGE ? dividend : spec_divide(dividend, divisor);
}

// For an operation that is greatest and least at the ends of its operands.
static interval at_corners(spec_number (*operation)(spec_number, spec_number), interval one,
                           interval other) {
    interval result = {SPEC_HUGE, -SPEC_HUGE};
    for (int corner = 0; corner < 4; corner++) {
        spec_number value =
            operation(corner & 1 ? one.most : one.least, corner & 2 ? other.most : other.least);
        result = interval_of_either(result, (interval){value, value});
    }
    return interval_normalised(result);
}

interval interval_of_result(spec_operation operation, interval one, interval other) {
    spec_number size = spec_most(one.most, -one.least);
    switch (operation) {
    case EXPR_NEGATE:
        return interval_negated(one);
    case EXPR_ABSOLUTE:
        return (interval){spec_most(0, spec_most(one.least, -one.most)), size};
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        return interval_sum(one, operation == EXPR_ADD ? other : interval_negated(other));
    case EXPR_MULTIPLY:
        return at_corners(spec_multiply, one, other);
    case EXPR_DIVIDE:
        return other.least > 0 ? at_corners(quotient, one, other) : (interval){-size, size};
    case EXPR_REMAINDER:
        return other.least >= 0 ? interval_sum((interval){1, other.most}, (interval){-1, -1})
                                : EVERYTHING;
    case EXPR_POWER:
        size = spec_power(size, spec_most(other.most, 0));
        return one.least > 0
                   ? at_corners(spec_power, one, other)
                   : interval_normalised((interval){one.least < 0 ? -size - 1 : 0, size + 1});
    default:
        return at_corners(operation == EXPR_MINIMUM ? spec_least : spec_most, one, other);
    }
}

static spec_number quotient_up(spec_number dividend, spec_number divisor) {
    return -quotient(-dividend, divisor);
}

interval interval_of_operand(spec_operation operation, size_t place, interval wanted, interval own,
                             interval other) {
    switch (operation) {
    case EXPR_SUM:
        return (interval){own.most <= 0 ? wanted.least : -SPEC_HUGE,
                          own.least >= 0 ? wanted.most : SPEC_HUGE};
    case EXPR_NEGATE:
        return interval_negated(wanted);
    case EXPR_ABSOLUTE:
        return (interval){-wanted.most, wanted.most};
    case EXPR_ADD:
        return interval_sum(wanted, interval_negated(other));
    case EXPR_SUBTRACT:
        return place ? interval_sum(other, interval_negated(wanted)) : interval_sum(wanted, other);
    case EXPR_MULTIPLY:
        if (other.least <= 0)
            return EVERYTHING;
        return (interval){at_corners(quotient_up, wanted, other).least,
                          at_corners(quotient, wanted, other).most};
    case EXPR_DIVIDE:
        return place || other.least <= 0
                   ? EVERYTHING
                   : at_corners(spec_multiply, interval_sum(wanted, (interval){0, 1}), other);
    case EXPR_POWER:
        if (other.least < (place ? 2 : 1) || wanted.most < 0 || wanted.most == SPEC_HUGE)
            return EVERYTHING;
        if (place)
            return (interval){-SPEC_HUGE, 127};
        return (interval){other.least == 2 && other.most == 2 ? -wanted.most : -SPEC_HUGE,
                          own.least >= 0 || other.least == other.most ? wanted.most : SPEC_HUGE};
    case EXPR_MINIMUM:
        return (interval){wanted.least, SPEC_HUGE};
    case EXPR_MAXIMUM:
        return (interval){-SPEC_HUGE, wanted.most};
    default:
        return EVERYTHING;
    }
}
