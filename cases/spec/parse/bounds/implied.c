#include "cases/spec/parse/bounds/implied.h"

#include "cases/spec/parse/rules/claims.h"
#include "cases/spec/parse/rules/expressions.h"

enum { MOST_COLUMNS = 8, MOST_KINDS = 16 };

// Adds a bound as a rule, if nothing else gives one. `why` has the rest of the rule.
static void imply(value_ranges *known, const spec_expression *name, side which,
                  const spec_expression *bound, placed_rule why) {
    if (!range_named(known, name) || !lacks(range_named(known, name), which))
        return;
    why.rule = (spec_rule){RULE_CONDITION, why.rule.scope, .text = why.rule.text,
                           .condition = expression_of(known->all->p, EXPR_AT_MOST,
                                                      which == ABOVE ? name : bound,
                                                      which == ABOVE ? bound : name)};
    rule_add(known->all, why.rule, why.at);
    ranges_narrow(known);
}

static const spec_expression *shifted(parser *p, const spec_expression *expression,
                                      spec_number shift) {
    return shift ? expression_of(p, shift > 0 ? EXPR_ADD : EXPR_SUBTRACT, expression,
                                 expression_number(p, spec_most(shift, -shift)))
                 : expression;
}

static const spec_expression *length_of(parser *p, const spec_list *list) {
    return list->length ? list->length : expression_in_hand(p, NULL, list);
}

// Vertices, and the numbers of a permutation, start at one unless a bound says zero.
static void imply_for_members(value_ranges *known, placed_rule *placed) {
    parser *p = known->all->p;
    spec_rule *rule = &placed->rule;
    for (size_t i = 0; i < rule->member_count && rule->first < 0; i++)
        if (range_of(known, rule->members[i]).least == 0)
            rule->first = 0;
    rule->first = rule->first < 0 ? 1 : rule->first;
    placed_rule why = *placed;
    why.rule.scope = rule->over;
    bool is_flat = rule->over->parent == rule->scope;
    const spec_expression *rows = length_of(p, rule->over), *count = rule->vertices;
    if (!count)
        count = is_flat ? rows
                        : expression_of(p, EXPR_MULTIPLY, length_of(p, rule->over->parent), rows);
    for (size_t i = 0; i < rule->member_count; i++) {
        const spec_expression *member = rule->members[i];
        if (member->variable->list != rule->over) { // It lies on a line of its own, or in a pair.
            member = expression_in_hand(p, member->variable, NULL);
            why.rule.scope = member->variable->list;
        }
        if (why.rule.scope != rule->over && why.rule.scope->parent != rule->scope &&
            !known->all->is_json)
            continue;
        imply(known, member, BELOW, expression_number(p, rule->first), why);
        imply(known, member, ABOVE, shifted(p, count, rule->first - 1), why);
    }
    if (rule->kind != RULE_GRAPH || !is_flat)
        return;
    imply(known, count, BELOW, expression_number(p, 1), *placed);
    imply(known, rows, BELOW,
          rule->traits & GRAPH_CONNECTED ? shifted(p, count, -1) : expression_number(p, 0),
          *placed);
    const spec_expression *pairs = expression_of(p, EXPR_MULTIPLY, count, shifted(p, count, -1));
    if (rule->traits & GRAPH_ACYCLIC && !(rule->traits & GRAPH_DIRECTED))
        imply(known, rows, ABOVE, shifted(p, count, -1), *placed);
    else if (rule->traits & GRAPH_SIMPLE)
        imply(known, rows, ABOVE,
              (rule->traits & (GRAPH_DIRECTED | GRAPH_ACYCLIC)) == GRAPH_DIRECTED
                  ? pairs
                  : expression_of(p, EXPR_DIVIDE, pairs, expression_number(p, 2)),
              *placed);
}

// A value that is a subscript, as in `G_{r,c}`, lies within the list.
static void imply_for_look_ups(value_ranges *known, const spec_expression *expression,
                               const placed_rule *why) {
    parser *p = known->all->p;
    const spec_list *list = !range_named(known, expression) ? NULL
                            : expression->variable          ? expression->variable->list
                                                            : expression->list->parent;
    for (size_t i = expression->operand_count; i-- && expression->operation != EXPR_SUM;
         list = list ? list->parent : NULL) {
        const spec_expression *part = expression->operands[i];
        if (part)
            imply_for_look_ups(known, part, why);
        if (!part || !list || part->operation != EXPR_VALUE ||
            list->first_index->operation != EXPR_NUMBER)
            continue;
        spec_expression *length = expression_in_hand(p, NULL, list);
        length->operands = expression->operands;
        bool is_near = list->length && (!i || !expression->operands[i - 1] ||
                                        !node_holds_kind(((const outline *)list)->last, NODE_ROW));
        imply(known, part, BELOW, list->first_index, *why);
        imply(known, part, ABOVE,
              shifted(p, is_near ? list->length : length, list->first_index->number - 1), *why);
    }
}

// In `1 <= A_i <= M <= 100` the list may be empty, but M is meant to be at least one all the same.
static void imply_by_chains(value_ranges *known, const placed_rule *why) {
    const spec_expression *link = why->rule.condition;
    for (size_t i = 0; i < 2 && (link->operation == EXPR_LESS || link->operation == EXPR_AT_MOST);
         i++) {
        const spec_expression *name = link->operands[i];
        if (name->operation != EXPR_VALUE || name->variable->list == why->rule.scope)
            continue;
        bool is_plain = true;
        for (size_t j = 0; j < name->operand_count; j++)
            is_plain &= !name->operands[j] || name->operands[j]->operation == EXPR_INDEX;
        interval allowed = ranges_allowed(known, link, range_named(known, name));
        placed_rule own = *why;
        own.rule.scope = name->variable->list;
        if (is_plain && !lacks(&allowed, !i))
            imply(known, expression_in_hand(known->all->p, name->variable, NULL), !i,
                  expression_number(known->all->p, i ? allowed.least : allowed.most), own);
    }
}

static void imply_alphabet(value_ranges *known, const spec_list *word, int first, int last,
                           placed_rule why) {
    parser *p = known->all->p;
    const spec_expression *character = expression_in_hand(p, word->items[0].variable, NULL);
    if (!lacks(range_named(known, character), ABOVE))
        return;
    const spec_expression *operands[] = {character, expression_number(p, first),
                                         expression_number(p, last)};
    spec_expression among = {EXPR_AMONG, .operands = NEW(p, operands), .operand_count = 3};
    rule_add(known->all, (spec_rule){RULE_CONDITION, word, NEW(p, among), .text = why.rule.text},
             why.at);
    ranges_narrow(known);
}

static void imply_by_rules(value_ranges *known) {
    const pointers *rules = &known->all->rules;
    size_t count = rules->count;
    for (int step = 0; step < 3; step++)
        for (size_t i = 0; i < count && !known->all->p->has_failed; i++) {
            placed_rule *placed = rules->items[i];
            spec_rule_kind kind = placed->rule.kind;
            if (kind == RULE_CONDITION && step == 1)
                imply_for_look_ups(known, placed->rule.condition, placed);
            else if (kind == RULE_CONDITION)
                imply_by_chains(known, placed);
            else if ((kind == RULE_GRAPH || kind == RULE_PERMUTATION) && step == 1)
                imply_for_members(known, placed);
            else if (kind == RULE_BALANCED)
                imply_alphabet(known, placed->rule.over, '(', ')', *placed);
        }
}

// What other rules come to. They are checked first, so a message never names these.
static void imply_range(value_ranges *known, const spec_variable *variable, interval range) {
    parser *p = known->all->p;
    placed_rule why = {{.scope = variable->list, .text = variable->name}};
    for (side which = BELOW; which <= ABOVE; which++)
        if (!lacks(&range, which))
            imply(known, expression_in_hand(p, variable, NULL), which,
                  expression_number(p, which == ABOVE ? range.most : range.least), why);
}

static bool is_column_of(const spec_expression *name, const spec_variable *variable,
                         size_t *column) {
    const spec_list *list = variable->list;
    const spec_expression *last =
        name->variable == variable ? name->operands[list->depth - 1] : NULL;
    if (!last || last->operation != EXPR_NUMBER || list->first_index->operation != EXPR_NUMBER)
        return false;
    *column = (size_t)(last->number - list->first_index->number);
    return *column < MOST_COLUMNS && (list->depth == 1 || !name->operands[list->depth - 2]);
}

static void narrow_columns(value_ranges *known, const spec_variable *variable,
                           const spec_expression *link, interval *columns) {
    interval sides[2], *own[2] = {&sides[0], &sides[1]};
    for (size_t i = 0, column = 0; i < 2; i++)
        if (is_column_of(link->operands[i], variable, &column))
            own[i] = &columns[column];
        else
            sides[i] = range_of(known, link->operands[i]);
    own[0]->most = spec_least(own[0]->most, own[1]->most);
    own[1]->least = spec_most(own[1]->least, own[0]->least);
}

// In short rows such as `[start, end]`, each column may have its own bounds.
static void imply_by_columns(value_ranges *known, const spec_variable *variable) {
    parser *p = known->all->p;
    const pointers *rules = &known->all->rules;
    spec_number width = known->lengths[variable->list->number].most;
    if (variable->list->kind != LIST_PLAIN || width < 1 || width > MOST_COLUMNS)
        return;
    interval columns[MOST_COLUMNS], all = {SPEC_HUGE, -SPEC_HUGE};
    for (size_t i = 0; i < MOST_COLUMNS; i++)
        columns[i] = known->values[variable->number];
    for (size_t i = 0; i < (size_t)width * rules->count && parser_spend(p, 1); i++) {
        const spec_rule *rule = rules->items[i % rules->count];
        if (rule->kind == RULE_CONDITION &&
            (rule->condition->operation == EXPR_LESS || rule->condition->operation == EXPR_AT_MOST))
            narrow_columns(known, variable, rule->condition, columns);
    }
    for (size_t i = 0; i < (size_t)width; i++)
        all = (interval){spec_least(all.least, columns[i].least),
                         spec_most(all.most, columns[i].most)};
    imply_range(known, variable, all);
}

// For a rule `if t = 1 then ...`, the comparison `t != 1`. Otherwise NULL.
static const spec_expression *other_kind_test(const spec_rule *rule) {
    if (rule->kind != RULE_CONDITION || rule->condition->operation != EXPR_OR ||
        rule->condition->operand_count != 2)
        return NULL;
    const spec_expression *test = rule->condition->operands[0];
    bool is_plain = test->operation == EXPR_UNEQUAL && test->operands[0]->variable &&
                    test->operands[1]->operation == EXPR_NUMBER;
    return is_plain && test->operands[0]->variable->list == rule->scope ? test : NULL;
}

// A value may have its bounds for each kind of row, as in `if t_i = 1 then 1 <= x_i <= N`.
static void imply_by_kind_of_row(value_ranges *known, const spec_variable *variable,
                                 const placed_rule *first) {
    parser *p = known->all->p;
    const spec_expression *test = other_kind_test(&first->rule);
    const interval *target = &known->values[variable->number];
    if (!test || first->rule.scope != variable->list ||
        (!lacks(target, BELOW) && !lacks(target, ABOVE)))
        return;
    interval kinds = range_of(known, test->operands[0]), all = {SPEC_HUGE, -SPEC_HUGE};
    for (spec_number kind = kinds.least;
         kind <= kinds.most && kinds.most - kinds.least < MOST_KINDS; kind++) {
        interval allowed = *target;
        for (size_t i = 0; i < known->all->rules.count && parser_spend(p, 1); i++) {
            const spec_rule *rule = known->all->rules.items[i];
            const spec_expression *own = other_kind_test(rule);
            if (own && own->operands[0]->variable == test->operands[0]->variable &&
                own->operands[1]->number == kind)
                allowed = interval_of_both(
                    allowed, ranges_allowed(known, rule->condition->operands[1], target));
        }
        all = interval_of_either(all, allowed);
    }
    if (all.least <= all.most)
        imply_range(known, variable, all);
}

static void imply_by_types(value_ranges *known) {
    structure *all = known->all;
    parser *p = all->p;
    for (size_t i = 0; i < all->outlines.count; i++) {
        const outline *list = all->outlines.items[i];
        placed_rule why = {
            {.scope = list->list.parent, .text = parser_format(p, "1 <= |%s|", list->list.name)},
            list->at};
        if (list->is_open && list->list.kind != LIST_LONG_NUMBER)
            imply(known, expression_in_hand(p, NULL, &list->list), BELOW, expression_number(p, 1),
                  why);
        // Not translated: a rule.
        why.rule.text = parser_format(p, "%s in [ -~]", list->list.name);
        if (list->list.kind == LIST_LINE)
            imply_alphabet(known, &list->list, ' ', '~', why);
    }
    for (size_t i = 0; i < all->symbols.count; i++) {
        const symbol *value = all->symbols.items[i];
        int type = value->parameter ? (int)value->parameter->type : PARAMETER_UNKNOWN,
            bits = type == PARAMETER_INT32 ? 31 : 63;
        const spec_expression *name = expression_in_hand(p, &value->variable, NULL);
        const interval *range = range_named(known, name);
        if ((type != PARAMETER_INT32 && type != PARAMETER_INT64) ||
            !(lacks(range, BELOW) || lacks(range, ABOVE)))
            continue;
        placed_rule why = {
            {.scope = value->variable.list,
             .text = parser_format(p, "-2^%d <= %s < 2^%d", bits, value->variable.name, bits)}};
        parser_note(p, why.at, _("`%s` lacks a bound, so it may be whatever its type holds"),
                    value->variable.name);
        imply(known, name, BELOW, expression_number(p, -spec_power(2, bits)), why);
        imply(known, name, ABOVE, expression_number(p, spec_power(2, bits) - 1), why);
    }
}

void bounds_imply(value_ranges *known) {
    imply_by_rules(known);
    const structure *all = known->all;
    for (size_t i = 0; i < all->symbols.count; i++) {
        imply_by_columns(known, all->symbols.items[i]);
        for (size_t j = 0; j < all->rules.count && parser_spend(all->p, 1); j++)
            imply_by_kind_of_row(known, all->symbols.items[i], all->rules.items[j]);
    }
    imply_by_types(known);
}
