#include "cases/spec/parse/meaning/ranges.h"

#include "cases/spec/parse/syntax/algebra.h"

enum { MOST_ROUNDS = 40 };

typedef span_of_values range;

static const range everything = {-SPEC_HUGE, SPEC_HUGE};

static range within_reach(range r) {
    const spec_number far = SPEC_HUGE >> 20;
    return (range){r.least < -far ? -SPEC_HUGE : spec_least(r.least, far),
                   r.most > far ? SPEC_HUGE : spec_most(r.most, -far)};
}

static range both(range one, range other) {
    return (range){spec_most(one.least, other.least), spec_least(one.most, other.most)};
}

static range either(range one, range other) {
    if (one.least > one.most || other.least > other.most)
        return one.least > one.most ? other : one;
    return (range){spec_least(one.least, other.least), spec_most(one.most, other.most)};
}

static range negated(range r) {
    return (range){-r.most, -r.least};
}

static range added(range one, range other) {
    return within_reach((range){
        one.least == -SPEC_HUGE || other.least == -SPEC_HUGE ? -SPEC_HUGE : one.least + other.least,
        one.most == SPEC_HUGE || other.most == SPEC_HUGE ? SPEC_HUGE : one.most + other.most});
}

static spec_number quotient(spec_number dividend, spec_number divisor) {
    return spec_most(dividend, -dividend) == SPEC_HUGE ? dividend : spec_divide(dividend, divisor);
}

// For an operation that is greatest and least at the ends of its operands.
static range at_corners(spec_number (*operation)(spec_number, spec_number), range one,
                        range other) {
    range result = {SPEC_HUGE, -SPEC_HUGE};
    for (int corner = 0; corner < 4; corner++) {
        spec_number value =
            operation(corner & 1 ? one.most : one.least, corner & 2 ? other.most : other.least);
        result = either(result, (range){value, value});
    }
    return within_reach(result);
}

value_ranges ranges_start(structure *all, size_t variable_count, size_t list_count) {
    size_t count = variable_count + 2 * list_count;
    range *ranges = parser_allocate(all->p, count, sizeof *ranges);
    for (size_t i = 0; i < count; i++)
        ranges[i] = everything;
    return (value_ranges){all, ranges, ranges + variable_count,
                          ranges + variable_count + list_count};
}

range *range_named(const value_ranges *known, const spec_expression *expression) {
    spec_operation operation = expression->operation;
    return operation == EXPR_VALUE    ? &known->values[expression->variable->number]
           : operation == EXPR_LENGTH ? &known->lengths[expression->list->number]
           : operation == EXPR_WHOLE  ? &known->wholes[expression->list->number]
                                      : NULL;
}

static range count_of(const value_ranges *known, const spec_list *list) {
    return both(known->lengths[list->number], (range){0, SPEC_HUGE});
}

static range range_of_arithmetic(spec_operation operation, range one, range other) {
    spec_number size = spec_most(one.most, -one.least);
    switch (operation) {
    case EXPR_NEGATE:
        return negated(one);
    case EXPR_ABSOLUTE:
        return (range){spec_most(0, spec_most(one.least, -one.most)), size};
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        return added(one, operation == EXPR_ADD ? other : negated(other));
    case EXPR_MULTIPLY:
        return at_corners(spec_multiply, one, other);
    case EXPR_DIVIDE:
        return other.least > 0 ? at_corners(quotient, one, other) : (range){-size, size};
    case EXPR_REMAINDER:
        return other.least >= 0 ? added((range){1, other.most}, (range){-1, -1}) : everything;
    case EXPR_POWER:
        size = spec_power(size, spec_most(other.most, 0));
        return one.least > 0 ? at_corners(spec_power, one, other)
                             : within_reach((range){one.least < 0 ? -size - 1 : 0, size + 1});
    default:
        return at_corners(operation == EXPR_MINIMUM ? spec_least : spec_most, one, other);
    }
}

range range_of(value_ranges *known, const spec_expression *expression) {
    spec_operation operation = expression->operation;
    const range *named = range_named(known, expression);
    if (named || operation >= EXPR_LESS || !parser_spend(known->all->p, 1))
        return named ? *named : (range){0, 1};
    if (operation == EXPR_NUMBER)
        return within_reach((range){expression->number, expression->number});
    if (operation == EXPR_LONG_NUMBER)
        return expression->digits[0] == '-' ? (range){-LONG_BOUND, -LONG_BOUND / 2}
                                            : (range){LONG_BOUND / 2, LONG_BOUND};
    if (operation == EXPR_INDEX)
        return added(range_of(known, expression->list->first_index),
                     added((range){1, spec_most(count_of(known, expression->list).most, 1)},
                           (range){-1, -1}));
    range first = range_of(known, expression->operands[0]);
    if (operation != EXPR_SUM)
        return range_of_arithmetic(
            operation, first,
            expression->operand_count > 1 ? range_of(known, expression->operands[1]) : first);
    for (const spec_list *list = expression->over; list != expression->list; list = list->parent)
        first = at_corners(spec_multiply, first, count_of(known, list));
    return first;
}

static spec_number quotient_up(spec_number dividend, spec_number divisor) {
    return -quotient(-dividend, divisor);
}

// What an operand must be, for the result to lie in `wanted` while the other lies in `other`.
static range operand_range(spec_operation operation, size_t place, range wanted, range own,
                           range other) {
    switch (operation) {
    case EXPR_SUM:
        return (range){own.most <= 0 ? wanted.least : -SPEC_HUGE,
                       own.least >= 0 ? wanted.most : SPEC_HUGE};
    case EXPR_NEGATE:
        return negated(wanted);
    case EXPR_ABSOLUTE:
        return (range){-wanted.most, wanted.most};
    case EXPR_ADD:
        return added(wanted, negated(other));
    case EXPR_SUBTRACT:
        return place ? added(other, negated(wanted)) : added(wanted, other);
    case EXPR_MULTIPLY:
        if (other.least <= 0)
            return everything;
        return (range){at_corners(quotient_up, wanted, other).least,
                       at_corners(quotient, wanted, other).most};
    case EXPR_DIVIDE:
        return place || other.least <= 0
                   ? everything
                   : at_corners(spec_multiply, added(wanted, (range){0, 1}), other);
    case EXPR_POWER:
        if (other.least < (place ? 2 : 1) || wanted.most < 0 || wanted.most == SPEC_HUGE)
            return everything;
        if (place)
            return (range){-SPEC_HUGE, 127};
        return (range){other.least == 2 && other.most == 2 ? -wanted.most : -SPEC_HUGE,
                       own.least >= 0 || other.least == other.most ? wanted.most : SPEC_HUGE};
    case EXPR_MINIMUM:
        return (range){wanted.least, SPEC_HUGE};
    case EXPR_MAXIMUM:
        return (range){-SPEC_HUGE, wanted.most};
    default:
        return everything;
    }
}

static bool mentions(value_ranges *known, const spec_expression *expression, const range *target) {
    if (range_named(known, expression) || !parser_spend(known->all->p, 1))
        return range_named(known, expression) == target;
    for (size_t i = 0; i < expression->operand_count; i++)
        if (mentions(known, expression->operands[i], target))
            return true;
    return false;
}

static range projected(value_ranges *known, const spec_expression *expression, range wanted,
                       const range *target) {
    if (range_named(known, expression))
        return range_named(known, expression) == target ? wanted : everything;
    range result = everything;
    for (size_t i = 0; i < expression->operand_count && expression->operation < EXPR_LESS; i++) {
        const spec_expression *own = expression->operands[i],
                              *other = expression->operands[expression->operand_count - 1 - i];
        if (mentions(known, own, target))
            result =
                both(result, projected(known, own,
                                       operand_range(expression->operation, i, wanted,
                                                     range_of(known, own), range_of(known, other)),
                                       target));
    }
    return result;
}

range ranges_allowed(value_ranges *known, const spec_expression *condition, const range *target) {
    const spec_expression *const *operands = condition->operands;
    spec_operation operation = condition->operation;
    range result = {SPEC_HUGE, -SPEC_HUGE};
    if (operation == EXPR_AND || operation == EXPR_OR) {
        result = ranges_allowed(known, operands[0], target);
        for (size_t i = 1; i < condition->operand_count; i++)
            result = (operation == EXPR_AND ? both : either)(
                result, ranges_allowed(known, operands[i], target));
        return result;
    }
    if (operation == EXPR_NUMBER)
        return condition->number ? everything : result;
    if (operation == EXPR_AMONG) {
        for (size_t i = 1; i + 1 < condition->operand_count; i += 2)
            result = either(result, (range){range_of(known, operands[i]).least,
                                            range_of(known, operands[i + 1]).most});
        return projected(known, operands[0], result, target);
    }
    if (operation == EXPR_PRIME)
        return projected(known, operands[0], (range){2, SPEC_HUGE}, target);
    if (operation < EXPR_LESS || operation > EXPR_EQUAL)
        return everything;
    range left = range_of(known, operands[0]), right = range_of(known, operands[1]);
    range gap = {operation == EXPR_LESS, operation == EXPR_EQUAL ? 0 : SPEC_HUGE};
    return both(projected(known, operands[0], added(right, negated(gap)), target),
                projected(known, operands[1], added(left, gap), target));
}

// Whether each row of the list at `depth` has a row of `list` below it.
static bool is_surely_reached(const value_ranges *known, const spec_list *list, int depth) {
    for (; list->depth > depth; list = list->parent)
        if (known->lengths[list->number].least < 1)
            return false;
    return true;
}

static const spec_list *holder_of(const spec_expression *name) {
    return name->operation == EXPR_VALUE ? name->variable->list : name->list->parent;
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
    const spec_list *list = is_name ? holder_of(expression) : NULL;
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
    if (is_covered && is_surely_reached(known, scope, holder_of(expression)->depth))
        pointers_add(known->all->p, &found->targets, expression);
}

static bool narrow(value_ranges *known, range *target, range allowed, const spec_list *holder,
                   const spec_rule *rule) {
    range narrower = both(*target, allowed);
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
        range *target = range_named(known, name);
        if (name->operation != EXPR_WHOLE || name->list->kind == LIST_LONG_NUMBER)
            has_changed |= narrow(known, target, ranges_allowed(known, rule->condition, target),
                                  holder_of(name), rule);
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
