#include "cases/spec/parse/bounds/ranges.h"

#include "cases/spec/model/evaluate.h"
#include "cases/spec/parse/syntax/algebra.h"

enum { MOST_ROUNDS = 40 };

value_ranges ranges_start(structure *all, size_t variable_count, size_t list_count) {
    size_t count = variable_count + 2 * list_count;
    interval *ranges = parser_allocate(all->p, count, sizeof *ranges);
    for (size_t i = 0; i < count; i++)
        ranges[i] = EVERYTHING;
    return (value_ranges){all, ranges, ranges + variable_count,
                          ranges + variable_count + list_count};
}

interval *range_named(const value_ranges *known, const spec_expression *expression) {
    spec_operation operation = expression->operation;
    return operation == EXPR_VALUE    ? &known->values[expression->variable->number]
           : operation == EXPR_LENGTH ? &known->lengths[expression->list->number]
           : operation == EXPR_WHOLE  ? &known->wholes[expression->list->number]
                                      : NULL;
}

static interval count_of(const value_ranges *known, const spec_list *list) {
    return interval_of_both(known->lengths[list->number], (interval){0, SPEC_HUGE});
}

interval range_of(value_ranges *known, const spec_expression *expression) {
    spec_operation operation = expression->operation;
    const interval *named = range_named(known, expression);
    if (named || operation >= EXPR_LESS || !parser_spend(known->all->p, 1))
        return named ? *named : (interval){0, 1};
    if (operation == EXPR_NUMBER)
        return interval_normalised((interval){expression->number, expression->number});
    if (operation == EXPR_LONG_NUMBER)
        return expression->digits[0] == '-' ? (interval){-LONG_BOUND, -LONG_BOUND / 2}
                                            : (interval){LONG_BOUND / 2, LONG_BOUND};
    if (operation == EXPR_INDEX)
        return interval_sum(
            range_of(known, expression->list->first_index),
            interval_sum((interval){1, spec_most(count_of(known, expression->list).most, 1)},
                         (interval){-1, -1}));
    interval first = range_of(known, expression->operands[0]);
    if (operation != EXPR_SUM)
        return interval_of_result(
            operation, first,
            expression->operand_count > 1 ? range_of(known, expression->operands[1]) : first);
    for (const spec_list *list = expression->over; list != expression->list; list = list->parent)
        first = interval_of_result(EXPR_MULTIPLY, first, count_of(known, list));
    return first;
}

static bool mentions(value_ranges *known, const spec_expression *expression,
                     const interval *target) {
    if (range_named(known, expression) || !parser_spend(known->all->p, 1))
        return range_named(known, expression) == target;
    for (size_t i = 0; i < expression->operand_count; i++)
        if (mentions(known, expression->operands[i], target))
            return true;
    return false;
}

static interval projected(value_ranges *known, const spec_expression *expression, interval wanted,
                          const interval *target) {
    if (range_named(known, expression))
        return range_named(known, expression) == target ? wanted : EVERYTHING;
    interval result = EVERYTHING;
    for (size_t i = 0; i < expression->operand_count && expression->operation < EXPR_LESS; i++) {
        const spec_expression *own = expression->operands[i],
                              *other = expression->operands[expression->operand_count - 1 - i];
        if (mentions(known, own, target))
            result = interval_of_both(
                result, projected(known, own,
                                  interval_of_operand(expression->operation, i, wanted,
                                                      range_of(known, own), range_of(known, other)),
                                  target));
    }
    return result;
}

interval ranges_allowed(value_ranges *known, const spec_expression *condition,
                        const interval *target) {
    const spec_expression *const *operands = condition->operands;
    spec_operation operation = condition->operation;
    interval result = {SPEC_HUGE, -SPEC_HUGE};
    if (operation == EXPR_AND || operation == EXPR_OR) {
        result = ranges_allowed(known, operands[0], target);
        for (size_t i = 1; i < condition->operand_count; i++)
            result = (operation == EXPR_AND ? interval_of_both : interval_of_either)(
                result, ranges_allowed(known, operands[i], target));
        return result;
    }
    if (operation == EXPR_NUMBER)
        return condition->number ? EVERYTHING : result;
    if (operation == EXPR_AMONG) {
        for (size_t i = 1; i + 1 < condition->operand_count; i += 2)
            result = interval_of_either(result, (interval){range_of(known, operands[i]).least,
                                                           range_of(known, operands[i + 1]).most});
        return projected(known, operands[0], result, target);
    }
    if (operation == EXPR_PRIME)
        return projected(known, operands[0], (interval){2, SPEC_HUGE}, target);
    if (operation < EXPR_LESS || operation > EXPR_EQUAL)
        return EVERYTHING;
    interval left = range_of(known, operands[0]), right = range_of(known, operands[1]);
    interval gap = {operation == EXPR_LESS, operation == EXPR_EQUAL ? 0 : SPEC_HUGE};
    return interval_of_both(
        projected(known, operands[0], interval_sum(right, interval_negated(gap)), target),
        projected(known, operands[1], interval_sum(left, gap), target));
}

// Whether each row of the list at `depth` has a row of `list` below it.
static bool is_surely_reached(const value_ranges *known, const spec_list *list, int depth) {
    for (; list->depth > depth; list = list->parent)
        if (known->lengths[list->number].least < 1)
            return false;
    return true;
}

static bool have_same_rows(const spec_list *one, const spec_list *other) {
    const outline *mine = (const outline *)one, *theirs = (const outline *)other;
    spec_number gap = 0;
    return one == other ||
           (mine->last && theirs->last && algebra_difference(mine->last, theirs->last, &gap) &&
            !gap && node_equal(mine->first, theirs->first));
}

typedef struct {
    pointers targets; // The names whose every row the rule is about.
    bool may_be_idle; // At some row it says nothing, since a subscript leaves its list.
} coverage;

static void find_targets(value_ranges *known, const spec_expression *expression,
                         const spec_list *scope, coverage *found) {
    bool is_name = range_named(known, expression), is_covered = is_name;
    const spec_list *list = is_name ? spec_holder_of(expression) : NULL;
    for (size_t i = expression->operand_count; i--; list = list ? list->parent : NULL) {
        const spec_expression *part = expression->operands[i];
        if (part)
            find_targets(known, part, expression->operation == EXPR_SUM ? expression->over : scope,
                         found);
        if (!part || !list || (part->operation == EXPR_INDEX && have_same_rows(part->list, list)))
            continue;
        is_covered = false;
        bool is_first = part->operation == EXPR_NUMBER &&
                        list->first_index->operation == EXPR_NUMBER &&
                        part->number == list->first_index->number &&
                        outline_is_within((const outline *)scope, (const outline *)list);
        found->may_be_idle |= !is_first && part->operation != EXPR_VALUE;
    }
    if (is_covered && is_surely_reached(known, scope, spec_holder_of(expression)->depth))
        pointers_add(known->all->p, &found->targets, expression);
}

static bool narrow(value_ranges *known, interval *target, interval allowed, const spec_list *holder,
                   const spec_rule *rule) {
    interval narrower = interval_of_both(*target, allowed);
    if (narrower.least > narrower.most) {
        if (is_surely_reached(known, holder, 0) && rule)
            parser_fail(known->all->p, ((const placed_rule *)rule)->at,
                        _("no value meets both this rule and the others; check their bounds"));
        // No row can be there, so any one value will do.
        narrower.least = narrower.most =
            narrower.least == target->least ? target->least : target->most;
    }
    bool has_changed = narrower.least != target->least || narrower.most != target->most;
    *target = narrower;
    return has_changed;
}

static bool narrow_by(value_ranges *known, const spec_rule *rule) {
    coverage found = {0};
    find_targets(known, rule->condition, rule->scope, &found);
    bool has_changed = false;
    for (size_t i = 0; i < found.targets.count && !found.may_be_idle && !known->all->p->has_failed;
         i++) {
        const spec_expression *name = found.targets.items[i];
        interval *target = range_named(known, name);
        if (name->operation != EXPR_WHOLE || name->list->kind == LIST_LONG_NUMBER)
            has_changed |= narrow(known, target, ranges_allowed(known, rule->condition, target),
                                  spec_holder_of(name), rule);
    }
    return has_changed;
}

void ranges_narrow(value_ranges *known) {
    const structure *all = known->all;
    bool has_changed = true;
    for (int round = 0; has_changed && round < MOST_ROUNDS && !all->p->has_failed; round++) {
        has_changed = false;
        for (size_t i = 0; i < all->outlines.count; i++) {
            const spec_list *list = all->outlines.items[i];
            if (list->length)
                has_changed |= narrow(known, &known->lengths[list->number],
                                      range_of(known, list->length), list->parent, NULL);
        }
        for (size_t i = 0; i < all->rules.count; i++)
            if (((spec_rule *)all->rules.items[i])->kind == RULE_CONDITION)
                has_changed |= narrow_by(known, all->rules.items[i]);
    }
}
