#include "cases/spec/generate/plan/rising.h"

#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"

enum { LONGEST_CHAIN = 4 };

// `upper` lies at least `gap` above `lower`. They are that many rows before the one in hand.
typedef struct {
    quantity *lower, *upper;
    spec_number lower_back, upper_back, gap;
} link_of_values;

static quantity *column_of(const spec_plan *plan, const spec_expression *term,
                           const spec_list *list, spec_number *back) {
    quantity *named = term ? named_quantity(plan, term) : NULL;
    if (!named || named->list != list || is_long_number(named))
        return NULL;
    *back = 0;
    for (size_t i = 0; i < term->operand_count; i++) {
        difference subscript = {0};
        if (!term->operands[i])
            continue;
        if (i + 1 < term->operand_count || !difference_add(&subscript, term->operands[i], 1) ||
            subscript.minus || !subscript.plus || subscript.plus->operation != EXPR_INDEX ||
            subscript.plus->list != list)
            return NULL;
        *back = -subscript.constant;
    }
    return named;
}

static bool read_link(const spec_plan *plan, const condition *rule, link_of_values *out) {
    const spec_expression *test = rule->test;
    difference sides = {0};
    if ((test->operation != EXPR_LESS && test->operation != EXPR_AT_MOST) || rule->on_border ||
        !difference_add(&sides, test->operands[0], 1) ||
        !difference_add(&sides, test->operands[1], -1))
        return false;
    out->lower = column_of(plan, sides.plus, rule->scope, &out->lower_back);
    out->upper = column_of(plan, sides.minus, rule->scope, &out->upper_back);
    out->gap = sides.constant + (test->operation == EXPR_LESS);
    return out->lower && out->upper && out->gap >= 0;
}

static spec_number rise_within(const spec_plan *plan, const quantity *one, const quantity *other,
                               int links) {
    spec_number rise = one == other ? 0 : -1;
    for (size_t i = 0; i < plan->condition_count && links && rise < 0; i++) {
        link_of_values link;
        if (plan->conditions[i].scope != one->list || plan->conditions[i].is_derived ||
            !read_link(plan, &plan->conditions[i], &link) || link.lower != one || link.lower_back ||
            link.upper_back)
            continue;
        rise = rise_within(plan, link.upper, other, links - 1);
        rise += rise < 0 ? 0 : link.gap;
    }
    return rise;
}

spec_number least_rise(const spec_plan *plan, const quantity *one, const quantity *other) {
    return rise_within(plan, one, other, LONGEST_CHAIN);
}

// From one row to the next, the values from `bottom` up to `top` all move by `stride` or more.
static void leave_room(spec_plan *plan, const spec_rule *source, const quantity *bottom,
                       const quantity *top, spec_number rise) {
    const spec_list *list = top->list;
    const spec_expression *stride = build_number(plan, spec_least(bottom->stride, top->stride));
    const spec_expression *low = steady_bound(plan, bottom, list->parent, false);
    const spec_expression *high = steady_bound(plan, top, list->parent, true);
    const spec_expression *steps = build_plus(plan, build_length(plan, list), -1);
    const spec_expression *row =
        build(plan, EXPR_SUBTRACT, build_index(plan, list), list->first_index);
    const spec_expression *room =
        build(plan, EXPR_MULTIPLY, stride, build(plan, EXPR_SUBTRACT, steps, row));
    if (top->direction > 0)
        condition_derive(plan, source, list, build_reference(plan, top, NULL), EXPR_AT_MOST,
                         build(plan, EXPR_SUBTRACT, high, room));
    else
        condition_derive(plan, source, list, build(plan, EXPR_ADD, low, room), EXPR_AT_MOST,
                         build_reference(plan, bottom, NULL));
    condition_derive(plan, source, list, build(plan, EXPR_MULTIPLY, stride, steps), EXPR_AT_MOST,
                     build(plan, EXPR_SUBTRACT, high, build_plus(plan, low, rise)));
}

// The least step that keeps a rule such as `A_i is odd`.
static spec_number stride_for(const spec_plan *plan, const quantity *asked, spec_number least) {
    for (size_t i = 0; i < plan->condition_count; i++) {
        const spec_expression *test = plan->conditions[i].test;
        if (test->operation != EXPR_EQUAL || test->operands[0]->operation != EXPR_REMAINDER ||
            test->operands[1]->operation != EXPR_NUMBER || !plan->conditions[i].is_total)
            continue;
        const spec_expression *const *parts = test->operands[0]->operands;
        if (is_bare(plan, parts[0], asked) && plan->conditions[i].scope == asked->list &&
            parts[1]->operation == EXPR_NUMBER && parts[1]->number > 0)
            return (least + parts[1]->number - 1) / parts[1]->number * parts[1]->number;
    }
    return least;
}

void derive_rising(spec_plan *plan) {
    for (size_t i = 0, count = plan->condition_count; i < count; i++) {
        link_of_values link;
        if (!read_link(plan, &plan->conditions[i], &link) ||
            link.lower_back + link.upper_back != 1 || (link.lower_back && link.upper_back))
            continue;
        spec_number rise = least_rise(plan, link.upper, link.lower);
        for (size_t j = 0; rise >= 0 && j < plan->quantity_count; j++) {
            quantity *between = &plan->quantities[j];
            if (between->list == link.lower->list && least_rise(plan, link.upper, between) >= 0 &&
                least_rise(plan, between, link.lower) >= 0) {
                between->direction = link.lower_back ? 1 : -1;
                between->stride =
                    spec_most(between->stride, stride_for(plan, between, rise + link.gap));
            }
        }
        if (rise >= 0 && rise + link.gap > 0)
            leave_room(plan, plan->conditions[i].source, link.upper, link.lower, rise);
    }
}
