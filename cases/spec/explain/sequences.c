#include "cases/spec/explain/sequences.h"

#include "base/translation.h"
#include "cases/spec/explain/relations.h"

#include <stdlib.h>

static bool has_run(const int64_t *values, size_t count, size_t length) {
    size_t run = 1;
    for (size_t i = 1; i < count && run < length; i++)
        run = values[i] == values[i - 1] ? run + 1 : 1;
    return run == length;
}

static bool has_two_in_a_row(const int64_t *values, size_t count) {
    return has_run(values, count, 2);
}

static bool has_three_in_a_row(const int64_t *values, size_t count) {
    return has_run(values, count, 3);
}

static bool is_one_run(const int64_t *values, size_t count) {
    return has_run(values, count, count);
}

static bool starts_with_a_pair(const int64_t *values, size_t count) {
    return count > 1 && values[0] == values[1];
}

static bool starts_with_the_least(const int64_t *values, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (values[i] < values[0])
            return false;
    return true;
}

static bool never_falls(const int64_t *values, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (values[i] < values[i - 1])
            return false;
    return true;
}

static bool is_palindrome(const int64_t *values, size_t count) {
    for (size_t i = 0; i < count / 2; i++)
        if (values[i] != values[count - 1 - i])
            return false;
    return true;
}

// In sorted values the sums and products of two are greatest and least at the ends.
static bool sum_of_two_is_long(const int64_t *values, size_t count) {
    return count > 1 && (is_beyond((spec_number)values[0] + values[1], 31) ||
                         is_beyond((spec_number)values[count - 1] + values[count - 2], 31));
}

static bool product_of_two_is_long(const int64_t *values, size_t count) {
    return count > 1 && (is_beyond((spec_number)values[0] * values[1], 31) ||
                         is_beyond((spec_number)values[0] * values[count - 1], 31) ||
                         is_beyond((spec_number)values[count - 1] * values[count - 2], 31));
}

enum { IN_ORDER = NEEDS_ORDER | NEEDS_NUMBERS };

// Translators: these clauses qualify the word for cases.
const sequence_property SEQUENCE_PROPERTIES[] = {
    {N_("two %s are equal"), has_two_in_a_row, 0, 0},
    {N_("three %s are equal"), has_three_in_a_row, 0, 2},
    {N_("no two %s are equal"), has_two_in_a_row, 0, 2, .is_negated = true},
    {N_("all %s are equal"), is_one_run, 0, 1},
    {N_("the smallest %s occurs more than once"), starts_with_a_pair, NEEDS_NUMBERS, 1},
    {N_("the largest %s occurs more than once"), starts_with_a_pair, NEEDS_NUMBERS, 1,
     .is_upside_down = true},
    {N_("two neighbouring %s are equal"), has_two_in_a_row, NEEDS_ORDER, 1},
    {N_("three neighbouring %s are equal"), has_three_in_a_row, NEEDS_ORDER, 2},
    {N_("the first two %s are equal"), starts_with_a_pair, NEEDS_ORDER, 2},
    {N_("the last two %s are equal"), starts_with_a_pair, NEEDS_ORDER, 2, .is_reversed = true},
    {N_("the %s read the same backwards"), is_palindrome, NEEDS_ORDER, 2},
    {N_("the %s never decrease"), never_falls, IN_ORDER, 2},
    {N_("the %s never increase"), never_falls, IN_ORDER, 2, .is_reversed = true},
    {N_("the %s are not in ascending order"), never_falls, IN_ORDER, 2, .is_negated = true},
    {N_("the %s are not in descending order"), never_falls, IN_ORDER, 2, .is_negated = true,
     .is_reversed = true},
    {N_("the first %s is the smallest"), starts_with_the_least, IN_ORDER, 2},
    {N_("the last %s is the smallest"), starts_with_the_least, IN_ORDER, 2, .is_reversed = true},
    {N_("the first %s is the largest"), starts_with_the_least, IN_ORDER, 2, .is_upside_down = true},
    {N_("the last %s is the largest"), starts_with_the_least, IN_ORDER, 2, .is_reversed = true,
     .is_upside_down = true},
    {N_("the sum of two %s is beyond 2^31"), sum_of_two_is_long, NEEDS_WHOLE_NUMBERS, 2},
    {N_("the product of two %s is beyond 2^31"), product_of_two_is_long, NEEDS_WHOLE_NUMBERS, 1},
    {0},
};

static int by_value(const void *first, const void *second) {
    int64_t one = *(const int64_t *)first, other = *(const int64_t *)second;
    return (one > other) - (one < other);
}

bool sequence_has(const sequence_property *property, int64_t *values, size_t count) {
    for (size_t i = 0; i < count && property->is_upside_down; i++)
        values[i] = -1 - values[i];
    for (size_t i = 0; i < count / 2 && property->is_reversed; i++) {
        int64_t held = values[i];
        values[i] = values[count - 1 - i];
        values[count - 1 - i] = held;
    }
    if (!(property->needs & NEEDS_ORDER))
        qsort(values, count, sizeof *values, by_value);
    return property->holds(values, count) != property->is_negated;
}
