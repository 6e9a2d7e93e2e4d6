#include "cases/spec/parse/rules/long_numbers.h"

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

enum { MOST_DIGITS = 10000000, MOST_OTHER_EXPONENT = 10000 };

static bool is_small(const node *tree, spec_number *number) {
    return algebra_integer(tree, number) && spec_most(*number, -*number) <= INT64_MAX;
}

// Makes it `digits * factor + term`, which must stay positive. The lowest digit comes first.
static bool scale(parser *p, tl_text *digits, spec_number factor, spec_number term) {
    spec_number carry = term;
    for (size_t at = 0; at < digits->length && (factor != 1 || carry); at++) {
        carry += (digits->data[at] - '0') * factor;
        spec_number rest = spec_divide(carry, 10);
        digits->data[at] = (char)('0' + (carry - rest * 10));
        carry = rest;
    }
    for (; carry > 0; carry /= 10)
        tl_text_repeat(digits, (char)('0' + carry % 10), 1);
    while (digits->length > 1 && digits->data[digits->length - 1] == '0')
        tl_text_truncate(digits, digits->length - 1);
    return parser_spend(p, digits->length) && carry == 0;
}

static bool raise_to(parser *p, tl_text *digits, spec_number base, spec_number exponent) {
    if (base < 2 || exponent > (base == 10 ? MOST_DIGITS : MOST_OTHER_EXPONENT))
        return false;
    tl_text_repeat(digits, '0', base == 10 ? (size_t)exponent : 0);
    tl_text_add(digits, "1");
    while (base != 10 && exponent > 0) {
        spec_number factor = 1;
        for (; exponent > 0 && factor * base <= INT64_MAX; exponent--)
            factor *= base;
        if (!scale(p, digits, factor, 0))
            return false;
    }
    return true;
}

static bool work_out(parser *p, const node *tree, tl_text *digits, int *sign) {
    spec_number small = 0, other = 0;
    if (tree->kind == NODE_NUMBER && tree->text && !tree->decimals) {
        tl_text_add(digits, tree->text);
        g_strreverse(digits->data);
        return scale(p, digits, 1, 0);
    }
    if (node_is(tree, EXPR_NEGATE)) {
        bool is_known = work_out(p, tree->parts[0], digits, sign);
        *sign = -*sign;
        return is_known;
    }
    if (tree->kind != NODE_OPERATION || tree->count != 2)
        return false;
    bool is_first_small = is_small(tree->parts[0], &small);
    if (node_is(tree, EXPR_POWER))
        return is_first_small && is_small(tree->parts[1], &other) &&
               raise_to(p, digits, small, other);
    if (is_first_small && is_small(tree->parts[1], &other) &&
        spec_calculate(tree->operation, small, other, &small)) {
        *sign = small < 0 ? -1 : 1;
        return scale(p, digits, 1, small * *sign);
    }
    if ((!is_first_small && !is_small(tree->parts[1], &small)) ||
        !work_out(p, tree->parts[is_first_small], digits, sign))
        return false;
    if (node_is(tree, EXPR_MULTIPLY)) {
        *sign *= small < 0 ? -1 : 1;
        return scale(p, digits, spec_most(small, -small), 0);
    }
    if (node_is(tree, EXPR_SUBTRACT) && !is_first_small)
        return scale(p, digits, 1, -small * *sign);
    return node_is(tree, EXPR_ADD) && scale(p, digits, 1, small * *sign);
}

const char *long_number_digits(parser *p, const node *constant) {
    g_auto(tl_text) digits = {0};
    int sign = 1;
    if (!work_out(p, constant, &digits, &sign) || !digits.length) {
        parser_fail(
            p, constant->at,
            _("this number is too large to work out; write it as a power of ten, up to 10^%d"),
            MOST_DIGITS);
        return "0";
    }
    tl_text_add(&digits, sign < 0 ? "-" : "");
    return parser_copy(p, g_strreverse(digits.data), digits.length);
}
