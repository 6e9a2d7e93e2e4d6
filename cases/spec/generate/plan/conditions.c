#include "cases/spec/generate/plan/conditions.h"

#include "cases/spec/generate/plan/expressions.h"

enum { MOST_CONDITIONS = 4000 }; // Beyond this no more are derived.

static bool is_length_of(const spec_expression *expression, const spec_list *list) {
    return expression->operation == EXPR_LENGTH && expression->list == list &&
           !has_subscripts(expression);
}

// Whether they lie side by side, with the same subscripts.
static bool are_parallel(const spec_plan *plan, const spec_list *one, const spec_list *other) {
    if (one->depth != other->depth || !one->parent ||
        !expressions_are_same(one->first_index, other->first_index))
        return false;
    if (one->length && expressions_are_same(one->length, other->length))
        return true;
    for (size_t i = 0; i < plan->spec->rule_count && one->parent == other->parent; i++) {
        const spec_expression *test = plan->spec->rules[i].condition;
        for (size_t side = 0; test && test->operation == EXPR_EQUAL && side < 2; side++)
            if (is_length_of(test->operands[side], one) &&
                is_length_of(test->operands[!side], other))
                return true;
    }
    return false;
}

static const spec_list *holder_of(const spec_expression *reference) {
    return reference->operation == EXPR_VALUE ? reference->variable->list : reference->list->parent;
}

static bool may_leave_its_list(const spec_expression *part, const void *context) {
    for (size_t i = 0; is_reference(part) && i < part->operand_count; i++) {
        const spec_expression *subscript = part->operands[i];
        if (subscript &&
            (subscript->operation != EXPR_INDEX ||
             !are_parallel(context, subscript->list, list_above(holder_of(part), (int)i + 1))))
            return true;
    }
    return false;
}

// The same expression as seen from the row in hand of `to`, which is parallel to `from`.
static const spec_expression *seen_from(spec_plan *plan, const spec_expression *expression,
                                        const spec_list *from, const spec_list *to) {
    if (!expression || expression->operation <= EXPR_LONG_NUMBER)
        return expression;
    if (expression->operation == EXPR_INDEX)
        return expression->list == from ? build_index(plan, to) : expression;
    size_t count = expression->operand_count, at = (size_t)from->depth - 1;
    const spec_expression **operands = plan_keep(plan, count, sizeof(void *));
    for (size_t i = 0; i < count; i++)
        operands[i] = seen_from(plan, expression->operands[i], from, to);
    if (is_reference(expression) && list_is_within(holder_of(expression), to))
        operands[at] = NULL;
    if (is_reference(expression) && list_is_within(holder_of(expression), from) && !operands[at])
        operands[at] = build_index(plan, to);
    spec_expression *copy = build_node(plan, expression->operation, 0, NULL);
    *copy = *expression;
    copy->operands = operands;
    return copy;
}

static bool is_in_earlier_list(const spec_expression *part, const void *context) {
    const spec_list *scope = context;
    return is_reference(part) && holder_of(part)->parent == scope->parent &&
           holder_of(part)->number < scope->number;
}

// A_i < B_i, on two lines, bears on A_i too.
static void add_mirrored(spec_plan *plan, condition rule) {
    const spec_expression *earlier = expression_find(rule.test, is_in_earlier_list, rule.scope);
    if (!earlier || !rule.is_total || expression_has(rule.test, EXPR_SUM))
        return;
    rule.test = seen_from(plan, rule.test, rule.scope, holder_of(earlier));
    rule.scope = holder_of(earlier);
    rule.is_derived = true;
    condition_add(plan, rule);
}

static bool restricts_members(spec_plan *plan, const condition *rule) {
    const spec_expression *test = rule->test;
    if (test->operation != EXPR_AMONG || rule->on_border)
        return false;
    quantity *named = named_quantity(plan, test->operands[0]);
    if (!named || !named->order || named->list != rule->scope || has_subscripts(test->operands[0]))
        return false;
    size_t count = test->operand_count / 2;
    range *members = plan_keep(plan, count, sizeof *members);
    for (size_t i = 0; i < count; i++) {
        const spec_expression *low = test->operands[2 * i + 1], *high = test->operands[2 * i + 2];
        if (low->operation != EXPR_NUMBER || high->operation != EXPR_NUMBER)
            return false;
        members[i] = (range){low->number, high->number};
    }
    quantity_restrict(plan, named, members, count);
    named->bounded_by = rule->source;
    return true;
}

// x ≤ min(a, b) is two conditions, and so is `a and b`.
static bool add_in_parts(spec_plan *plan, condition rule) {
    const spec_expression *test = rule.test, *whole = test;
    bool is_bound = test->operation == EXPR_LESS || test->operation == EXPR_AT_MOST;
    if (is_bound && test->operands[0]->operation == EXPR_MAXIMUM)
        whole = test->operands[0];
    else if (is_bound && test->operands[1]->operation == EXPR_MINIMUM)
        whole = test->operands[1];
    else if (test->operation != EXPR_AND)
        return false;
    if (expression_find(test, may_leave_its_list, plan))
        return false;
    for (size_t i = 0; i < whole->operand_count; i++) {
        const spec_expression *part = whole->operands[i];
        rule.test = whole == test ? part
                                  : build(plan, test->operation,
                                          whole == test->operands[0] ? part : test->operands[0],
                                          whole == test->operands[0] ? test->operands[1] : part);
        condition_add(plan, rule);
    }
    return true;
}

void condition_add(spec_plan *plan, condition rule) {
    if ((rule.test->operation == EXPR_NUMBER && rule.test->number) || add_in_parts(plan, rule) ||
        restricts_members(plan, &rule) ||
        (rule.is_derived && plan->condition_count > MOST_CONDITIONS))
        return;
    if (rule.is_derived && rule.test->operation == EXPR_AT_MOST &&
        expressions_are_same(rule.test->operands[0], rule.test->operands[1]))
        return;
    for (size_t i = 0; rule.is_derived && i < plan->condition_count; i++)
        if (plan->conditions[i].scope == rule.scope && !plan->conditions[i].on_border &&
            expressions_are_same(plan->conditions[i].test, rule.test))
            return;
    rule.is_total = !rule.on_border && !expression_find(rule.test, may_leave_its_list, plan);
    rule.looks_up = look_up_in(rule.test);
    plan->conditions = plan_lengthen(plan, plan->conditions, plan->condition_count, sizeof rule);
    plan->conditions[plan->condition_count++] = rule;
    add_mirrored(plan, rule);
}

void condition_derive(spec_plan *plan, const spec_rule *source, const spec_list *scope,
                      const spec_expression *one, spec_operation relation,
                      const spec_expression *other) {
    condition_add(
        plan, (condition){build(plan, relation, one, other), scope, source, .is_derived = true});
}

typedef struct {
    const spec_plan *plan;
    const quantity *asked;
} question;

static bool is_the_asked(const spec_expression *part, const void *context) {
    const question *about = context;
    return is_bare(about->plan, part, about->asked) || part->operation == EXPR_SUM;
}

heed heed_of(const spec_plan *plan, const condition *rule, const quantity *asked) {
    heed heeded = {rule, .is_ahead = rule->scope->depth > asked->list->depth};
    const spec_expression *test = rule->test;
    for (size_t side = 0; !heeded.is_ahead && is_ordering(test) && side < 2; side++)
        if (is_bare(plan, test->operands[side], asked) &&
            !expression_find(test->operands[!side], is_the_asked, &(question){plan, asked})) {
            heeded.limit = test->operands[!side];
            heeded.is_lower = side == 1 || test->operation == EXPR_EQUAL;
            heeded.is_upper = side == 0 || test->operation == EXPR_EQUAL;
            heeded.gap = test->operation == EXPR_LESS;
        }
    return heeded;
}

// A bound that holds at each of the quantity's rows.
static heed bound_of(const spec_plan *plan, const condition *rule, const quantity *asked) {
    return rule->is_total && rule->scope == asked->list ? heed_of(plan, rule, asked) : (heed){0};
}

const spec_expression *steady_bound(spec_plan *plan, const quantity *asked, const spec_list *scope,
                                    bool is_upper) {
    range box = plan->box[asked->number];
    const spec_expression *bound = build_number(plan, is_upper ? box.high : box.low);
    for (size_t i = 0; i < plan->condition_count; i++) {
        heed heeded = bound_of(plan, &plan->conditions[i], asked);
        if ((is_upper ? heeded.is_upper : heeded.is_lower) &&
            expression_is_steady(heeded.limit, scope))
            bound = build(plan, is_upper ? EXPR_MINIMUM : EXPR_MAXIMUM, bound,
                          build_plus(plan, heeded.limit, is_upper ? -heeded.gap : heeded.gap));
    }
    return bound;
}

// The box sees to a constant.
static bool can_be_chained(const spec_plan *plan, heed heeded, const quantity *asked) {
    if (!heeded.limit || heeded.limit->operation == EXPR_NUMBER)
        return false;
    const quantity *last = last_mentioned(plan, heeded.limit);
    return !last || last->order < asked->order;
}

static void chain_through(spec_plan *plan, const quantity *asked) {
    size_t count = plan->condition_count;
    for (size_t i = 0; i < count; i++) {
        heed lower = bound_of(plan, &plan->conditions[i], asked);
        for (size_t j = 0; lower.is_lower && can_be_chained(plan, lower, asked) && j < count; j++) {
            heed upper = bound_of(plan, &plan->conditions[j], asked);
            if (i == j || !upper.is_upper || !can_be_chained(plan, upper, asked))
                continue;
            bool has_two_gaps = lower.gap && upper.gap && !is_long_number(asked);
            condition_derive(plan, upper.rule->source, asked->list, lower.limit,
                             lower.gap || upper.gap ? EXPR_LESS : EXPR_AT_MOST,
                             build_plus(plan, upper.limit, -has_two_gaps));
        }
    }
}

void derive_chains(spec_plan *plan) {
    for (size_t i = plan->chosen.count; i-- > 0;)
        chain_through(plan, &plan->quantities[plan->chosen.items[i]]);
}
