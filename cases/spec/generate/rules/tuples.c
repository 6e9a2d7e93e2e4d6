#include "cases/spec/generate/rules/tuples.h"

#include "cases/spec/generate/plan/conditions.h"
#include "cases/spec/generate/plan/expressions.h"

quantity *member_quantity(const spec_plan *plan, const spec_rule *rule, size_t member) {
    const spec_expression *expression = rule->members[member];
    if (expression->operation != EXPR_VALUE ||
        expression->variable->list->depth != rule->over->depth)
        return NULL;
    for (size_t i = 0; i < expression->operand_count; i++)
        if (expression->operands[i] && expression->operands[i]->operation != EXPR_INDEX)
            return NULL;
    return quantity_of(plan, expression->variable);
}

size_t member_number(const spec_plan *plan, const spec_rule *rule, const quantity *asked) {
    size_t member = 0;
    while (member + 1 < rule->member_count && member_quantity(plan, rule, member) != asked)
        member++;
    return member;
}

void watch_members(spec_plan *plan, constraint *own) {
    const spec_rule *rule = own->rule;
    if (rule->over->depth <= rule->scope->depth)
        return;
    own->opener = list_above(rule->over, rule->scope->depth + 1);
    for (size_t i = 0; i < rule->member_count; i++) {
        quantity *member = member_quantity(plan, rule, i);
        if (!member)
            continue;
        plan_note(plan, &member->constraints, own->number);
        const spec_list *opener = list_above(member->list, rule->scope->depth + 1);
        own->opener = opener->number < own->opener->number ? opener : own->opener;
    }
}

void bound_members(spec_plan *plan, const spec_rule *rule, const spec_expression *count) {
    for (size_t i = 0; i < rule->member_count; i++) {
        const quantity *member = member_quantity(plan, rule, i);
        const spec_list *list = member ? member->list : rule->over;
        const spec_expression *value =
            member ? build_reference(plan, member, NULL) : rule->members[i];
        condition_derive(plan, rule, list, build_number(plan, rule->first), EXPR_AT_MOST, value);
        if (count)
            condition_derive(plan, rule, list, value, EXPR_AT_MOST,
                             build_plus(plan, count, rule->first - 1));
    }
}

bool members_share_a_list(const spec_plan *plan, const spec_rule *rule) {
    for (size_t i = 0; i < rule->member_count; i++) {
        const quantity *member = member_quantity(plan, rule, i);
        if (member && member->list != rule->over)
            return false;
    }
    return true;
}

bool read_member(filling *state, const spec_rule *rule, size_t member, int64_t *value) {
    if (!is_in_hand(&state->view, rule->over))
        return false;
    state->view.is_silent = false;
    range known = outlook_range(&state->view, rule->members[member]);
    *value = (int64_t)known.low;
    return range_is_point(known) && !state->view.is_silent;
}

bool members_differ(const spec_plan *plan, const spec_rule *rule) {
    for (size_t i = 0; i < plan->condition_count && rule->member_count == 2; i++) {
        const spec_expression *test = plan->conditions[i].test;
        if ((test->operation != EXPR_UNEQUAL && test->operation != EXPR_LESS) ||
            plan->conditions[i].scope != rule->over || !plan->conditions[i].is_total)
            continue;
        for (size_t side = 0; side < 2; side++)
            if (expressions_are_same(test->operands[side], rule->members[0]) &&
                expressions_are_same(test->operands[!side], rule->members[1]))
                return true;
    }
    return false;
}
