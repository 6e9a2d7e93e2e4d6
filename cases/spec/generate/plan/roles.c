#include "cases/spec/generate/plan/roles.h"

#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/outlook.h"
#include "cases/spec/generate/plan/rising.h"

enum { LARGEST_PALETTE = 128, MOST_PLACES = 1000000, FAR_CODE_POINT = 0x10FFFF };

static void bound_by_default(spec_plan *plan, quantity *asked) {
    range *box = &plan->box[asked->number];
    const spec_variable *variable = asked->variable;
    if (variable->type != TYPE_CHARACTER) {
        box->low = box->low == INT64_MIN ? variable->least : box->low;
        box->high = box->high == INT64_MAX ? variable->most : box->high;
    } else if (!asked->member_count && (box->low < ' ' || box->high == FAR_CODE_POINT)) {
        range printable = {variable->list->kind == LIST_LINE ? ' ' : '!', '~'};
        quantity_restrict(plan, asked, &printable, 1);
        asked->members_are_assumed = true;
    }
}

void plan_default_bounds(spec_plan *plan) {
    for (size_t i = 0; i < plan->spec->variable_count; i++)
        if (plan->quantities[i].order)
            bound_by_default(plan, &plan->quantities[i]);
}

const quantity *count_behind(const spec_plan *plan, const spec_expression *expression,
                             spec_number *constant) {
    difference terms = {0};
    if (!difference_add(&terms, expression, 1) || !terms.plus || terms.minus)
        return NULL;
    *constant += terms.constant;
    const spec_expression *term = terms.plus;
    if (term->operation == EXPR_INDEX || term->operation == EXPR_LENGTH) {
        if (term->operation == EXPR_INDEX && term->list->first_index->operation == EXPR_NUMBER)
            *constant += term->list->first_index->number - 1;
        if (term->list->length)
            return count_behind(plan, term->list->length, constant);
    }
    const quantity *named = term->operation == EXPR_INDEX ? length_quantity(plan, term->list)
                                                          : named_quantity(plan, term);
    return named && named->is_count ? named : NULL;
}

static void find_count_indexed(const spec_plan *plan, quantity *asked) {
    if (asked->is_count || !is_of_type(asked, TYPE_INTEGER) || plan->box[asked->number].low < -1)
        return;
    for (size_t i = 0; i < asked->heed_count && !asked->indexes; i++) {
        spec_number constant = 0;
        const heed *heeded = &asked->heeds[i];
        const quantity *count = heeded->is_upper && heeded->rule->is_total
                                    ? count_behind(plan, heeded->limit, &constant)
                                    : NULL;
        if (count && magnitude_of(constant) <= 2)
            asked->indexes = count;
    }
}

static spec_number letter_rank(spec_number letter) {
    static const range groups[] = {{'.', '.'}, {'a', 'z'}, {'0', '9'}, {'A', 'Z'}, {'!', '~'}};
    spec_number group = 0;
    while (group < 5 && !range_holds(groups[group], letter))
        group++;
    return group * 128 + letter;
}

spec_number plainness_rank(const spec_plan *plan, const quantity *asked, spec_number value) {
    if (is_of_type(asked, TYPE_CHARACTER))
        return letter_rank(value);
    spec_number away = value - range_nearest(plan->box[asked->number], 0);
    return away < 0 ? 1 - 2 * away : 2 * away;
}

static bool is_limited(const spec_plan *plan, const planned_sum *sum) {
    for (size_t i = 0; i < sum->conditions.count; i++) {
        const spec_expression *test = plan->conditions[sum->conditions.items[i]].test;
        if (test->operation == EXPR_EQUAL ||
            (is_ordering(test) && test->operands[0]->operation == EXPR_SUM))
            return true;
    }
    return false;
}

// Whether there may be only so many of it.
static bool is_scarce(const spec_plan *plan, const quantity *asked, int64_t value) {
    outlook view = {plan, plan->box, .depth = -1, .asked = asked, .candidate = range_at(value)};
    for (const planned_sum *sum = plan->sums; sum < plan->sums + plan->sum_count; sum++)
        if (sum->counted == asked && is_limited(plan, sum) &&
            outlook_range(&view, sum->expression->operands[0]).low)
            return true;
    return false;
}

static void make_palette(spec_plan *plan, quantity *asked) {
    range box = plan->box[asked->number];
    int64_t values[LARGEST_PALETTE];
    spec_number ranks[LARGEST_PALETTE];
    size_t count = 0, markers = 0;
    for (spec_number value = member_from(asked, box.low, 1); value <= box.high;
         value = member_from(asked, value + 1, 1)) {
        if (count == LARGEST_PALETTE)
            return;
        bool marks = is_scarce(plan, asked, (int64_t)value);
        spec_number rank = plainness_rank(plan, asked, value) + (marks ? SPEC_HUGE : 0);
        size_t at = count++;
        for (; at && ranks[at - 1] > rank; at--) {
            ranks[at] = ranks[at - 1];
            values[at] = values[at - 1];
        }
        ranks[at] = rank;
        values[at] = (int64_t)value;
        markers += marks;
    }
    asked->palette = plan_keep(plan, count, sizeof(int64_t));
    for (size_t i = 0; i < count; i++)
        asked->palette[i] = values[i];
    asked->palette_count = count;
    asked->marker_count = markers < count ? markers : 0;
}

static bool is_bounded_by(const spec_plan *plan, const quantity *asked, const quantity *bound) {
    for (size_t i = 0; i < asked->heed_count; i++) {
        difference limit = {0};
        if (asked->heeds[i].is_upper && difference_add(&limit, asked->heeds[i].limit, 1) &&
            limit.plus && !limit.minus && is_bare(plan, limit.plus, bound))
            return range_holds((range){0, 2}, plan->box[asked->number].low);
    }
    return false;
}

// With 1 ≤ a_i, b_i ≤ N there are N towns or places, though no list is that long.
static bool counts_places(const spec_plan *plan, const quantity *asked) {
    if (!is_of_type(asked, TYPE_INTEGER) || asked->is_count || asked->list->kind != LIST_BLOCK ||
        plan->box[asked->number].high > MOST_PLACES)
        return false;
    size_t bounded = g_ascii_strcasecmp(asked->variable->name, "N") == 0;
    for (size_t i = 0; i < plan->spec->variable_count; i++)
        bounded += plan->quantities[i].list->depth > asked->list->depth &&
                   !plan->quantities[i].is_count &&
                   is_bounded_by(plan, &plan->quantities[i], asked);
    return bounded > 1;
}

void plan_roles(spec_plan *plan) {
    for (size_t i = 0; i < plan->chosen.count; i++) {
        quantity *asked = &plan->quantities[plan->chosen.items[i]];
        if (counts_places(plan, asked))
            asked->is_count = asked->counts_vertices = true;
        if (asked->is_count)
            plan_note(plan, &plan->sizes, asked->number);
    }
    for (size_t i = 0; i < plan->chosen.count; i++) {
        quantity *asked = &plan->quantities[plan->chosen.items[i]];
        find_count_indexed(plan, asked);
        if (asked->variable && !asked->is_count && !asked->indexes &&
            (asked->member_count || asked->is_counted || !is_amount(asked)))
            make_palette(plan, asked);
    }
    for (size_t i = 0; i + 1 < plan->chosen.count; i++) {
        quantity *asked = &plan->quantities[plan->chosen.items[i]];
        const quantity *next = &plan->quantities[plan->chosen.items[i + 1]];
        asked->opens_range = asked->indexes && !asked->direction && next->list == asked->list &&
                             least_rise(plan, asked, next) >= 0;
    }
}
