#include "cases/spec/edit/shrinking/singles.h"

#include "cases/ladder.h"
#include "cases/spec/edit/shrinking/columns.h"

enum { MOST_SINGLES = 120, MOST_PAIRED = 10, EXACT_BELOW = 100, PLAIN_LETTERS = 4 };

// One value, by its variable and its place among that variable's.
typedef struct {
    value_descent *descent;
    const quantity *asked;
    size_t at;
    bool with_equals;
} single;

static bool value_now(const single *one, int64_t *value) {
    g_auto(cell_list) column = cells_of(one->descent->plan, one->descent->best, one->asked);
    if (one->at < column.count)
        *value = column.cells[one->at]->number;
    return one->at < column.count;
}

static bool are_alike(const quantity *one, const quantity *other) {
    if (!other->order || other->is_count || other->is_choice || one == other)
        return one == other;
    return one->variable->type == other->variable->type && one->indexes == other->indexes &&
           one->variable->type != TYPE_TOKEN;
}

// Names are swapped, so that what differed still does. Returns how many cells had the old value.
static size_t replace_all(const single *one, const spec_values *values, int64_t old, int64_t new) {
    const spec_plan *plan = one->descent->plan;
    size_t count = 0;
    for (size_t i = 0; i < plan->spec->variable_count; i++) {
        if (!are_alike(one->asked, &plan->quantities[i]))
            continue;
        g_auto(cell_list) column = cells_of(plan, values, &plan->quantities[i]);
        for (size_t at = 0; at < column.count; at++) {
            int64_t *value = &column.cells[at]->number;
            count += *value == old;
            if (*value == old || (*value == new && !is_amount(one->asked)))
                *value = *value == old ? new : old;
        }
    }
    return count;
}

static bool offer_value(const single *one, int64_t value) {
    spec_values *sketch = begin_sketch(one->descent);
    g_auto(cell_list) column = cells_of(one->descent->plan, sketch, one->asked);
    if (one->at >= column.count || column.cells[one->at]->number == value)
        return false;
    if (!one->with_equals)
        column.cells[one->at]->number = value;
    else if (replace_all(one, sketch, column.cells[one->at]->number, value) < 2 &&
             is_amount(one->asked))
        return false;
    return offer_sketch(one->descent);
}

// Bisects the round numbers, and then those between two small ones.
static void lower_number(const single *one, int64_t value) {
    int64_t plainest = plainest_value(one->descent->plan, one->asked), middle = 0;
    if (value == plainest || offer_value(one, plainest))
        return;
    int sign = value < plainest ? -1 : 1;
    int64_t low = sign * plainest, high = (int64_t)spec_least(magnitude_of(value), INT64_MAX);
    if (sign < 0 && offer_value(one, high))
        sign = 1;
    if (low + 1 < high && offer_value(one, sign * (low + 1)))
        return;
    low += low + 1 < high;
    if (high > EXACT_BELOW && offer_value(one, sign * ladder_above(high - 1)))
        high = ladder_above(high - 1);
    while (ladder_between(low, high, &middle) && descent_goes_on(one->descent))
        *(offer_value(one, sign * middle) ? &high : &low) = middle;
    while ((high <= EXACT_BELOW || !is_amount(one->asked)) && high - low > 1 &&
           descent_goes_on(one->descent)) {
        middle = low + (high - low) / 2;
        *(offer_value(one, sign * middle) ? &high : &low) = middle;
    }
}

static void lower_single(const single *one, int64_t value) {
    const quantity *asked = one->asked;
    if (!asked->palette_count || (is_amount(asked) && !asked->member_count)) {
        lower_number(one, value);
        return;
    }
    for (size_t i = 0; i < MIN(asked->palette_count, PLAIN_LETTERS); i++)
        if (asked->palette[i] == value || offer_value(one, asked->palette[i]))
            return;
}

static bool is_lowered(const quantity *asked) {
    return asked->order && !asked->is_choice;
}

// A count that no list follows, such as that of a graph's vertices, may be too large to drop from.
void shrink_singles(value_descent *descent) {
    const spec_plan *plan = descent->plan;
    for (int with_equals = 1; with_equals >= 0; with_equals--)
        for (size_t i = 0; i < plan->spec->variable_count; i++) {
            single one = {descent, &plan->quantities[i], 0, with_equals};
            g_auto(cell_list) column = cells_of(plan, descent->best, one.asked);
            if (!is_lowered(one.asked) || (one.asked->is_count && with_equals))
                continue;
            size_t count = column.count <= MOST_SINGLES ? column.count : 2 * (size_t)with_equals;
            for (int64_t value = 0;
                 one.at < count && descent_goes_on(descent) && value_now(&one, &value); one.at++)
                if (!one.asked->is_count || (uint64_t)value > descent->weight.parts)
                    lower_single(&one, value);
        }
}

static bool offer_pair(const single *pair, int64_t by) {
    value_descent *descent = pair->descent;
    spec_values *sketch = begin_sketch(descent);
    for (size_t side = 0; side < 2; side++) {
        g_auto(cell_list) column = cells_of(descent->plan, sketch, pair[side].asked);
        if (pair[side].at >= column.count)
            return false;
        int64_t *value = &column.cells[pair[side].at]->number;
        spec_number away = (spec_number)*value - plainest_value(descent->plan, pair[side].asked);
        if (magnitude_of(away) < by)
            return false;
        *value += away < 0 ? by : -by;
    }
    return offer_sketch(descent);
}

static void lower_pair(const single *pair) {
    int64_t by = INT64_MAX;
    for (size_t side = 0; side < 2; side++) {
        int64_t value = 0;
        if (!value_now(&pair[side], &value))
            return;
        spec_number plainest = plainest_value(pair->descent->plan, pair[side].asked);
        by = (int64_t)spec_least(by, magnitude_of(value - plainest));
    }
    if (!by || offer_pair(pair, by) || !offer_pair(pair, by > EXACT_BELOW ? by / 2 : 1))
        return;
    while ((by /= 2) && descent_goes_on(pair->descent))
        offer_pair(pair, by);
}

void shrink_pairs(value_descent *descent) {
    const spec_plan *plan = descent->plan;
    single all[MOST_PAIRED];
    size_t count = 0;
    for (size_t i = 0; i < plan->spec->variable_count; i++) {
        const quantity *asked = &plan->quantities[i];
        if (!is_lowered(asked) || !(is_amount(asked) || asked->indexes))
            continue;
        g_auto(cell_list) column = cells_of(plan, descent->best, asked);
        for (size_t at = 0; at < column.count && count < MOST_PAIRED; at++)
            if (column.cells[at]->number != plainest_value(plan, asked))
                all[count++] = (single){descent, asked, at};
    }
    for (size_t i = 0; i < count && descent->weight.parts <= MOST_SINGLES; i++)
        for (size_t j = i + 1; j < count; j++)
            lower_pair((single[]){all[i], all[j]});
}
