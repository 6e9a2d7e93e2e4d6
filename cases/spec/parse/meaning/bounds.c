#include "cases/spec/parse/meaning/bounds.h"

#include "cases/spec/model/pattern.h"
#include "cases/spec/parse/meaning/claims.h"
#include "cases/spec/parse/meaning/ranges.h"
#include "cases/spec/parse/meaning/translate.h"

#include <string.h>

typedef enum { BELOW, ABOVE } side;

static bool lacks(const span_of_values *range, side which) {
    return which == ABOVE ? range->most == SPEC_HUGE : range->least == -SPEC_HUGE;
}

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

// The most characters that lead on from a state, or SPEC_HUGE. `longest` is one more than that, and
// -1 while the state is being looked at.
static spec_number longest_from(const spec_pattern *pattern, size_t state, spec_number *longest) {
    if (longest[state])
        return longest[state] < 0 ? SPEC_HUGE : longest[state] - 1;
    longest[state] = -1;
    spec_number most = 0;
    for (size_t i = 0; i < pattern->states[state].edge_count; i++)
        most = spec_most(
            most,
            spec_add(longest_from(pattern, pattern->states[state].edges[i].next, longest), 1));
    longest[state] = most + 1;
    return most;
}

static void narrow_by_pattern(value_ranges *known, const spec_rule *rule) {
    const spec_pattern *pattern = rule->pattern;
    span_of_values *length = &known->lengths[rule->over->number], codes = {'~', '!'};
    spec_number *marks = parser_allocate(known->all->p, 2 * pattern->state_count, sizeof *marks),
                *distance = marks + pattern->state_count;
    spec_number shortest = SPEC_HUGE;
    for (size_t state = 0; state < pattern->state_count;
         state++) { // They are numbered nearest first.
        const spec_pattern_state *from = &pattern->states[state];
        shortest = from->accepts ? spec_least(shortest, distance[state]) : shortest;
        for (size_t i = 0; i < from->edge_count; i++) {
            if (from->edges[i].next > state && !distance[from->edges[i].next])
                distance[from->edges[i].next] = distance[state] + 1;
            codes = (span_of_values){spec_least(codes.least, from->edges[i].first),
                                     spec_most(codes.most, from->edges[i].last)};
        }
    }
    length->most = spec_least(length->most, longest_from(pattern, 0, marks));
    if (shortest || length->most == 0)
        length->least = spec_most(length->least, spec_least(shortest, length->most));
    known->values[rule->over->items[0].variable->number] =
        (span_of_values){spec_least(codes.least, codes.most), codes.most};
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
        span_of_values allowed = ranges_allowed(known, link, range_named(known, name));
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

static void imply_by_kinds(value_ranges *known) {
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
        why.rule.text = parser_format(p, "%s in [ -~]", list->list.name);
        if (list->list.kind == LIST_LINE)
            imply_alphabet(known, &list->list, ' ', '~', why);
    }
    for (size_t i = 0; i < all->symbols.count; i++) {
        const symbol *value = all->symbols.items[i];
        int type = value->parameter ? (int)value->parameter->type : PARAMETER_UNKNOWN,
            bits = type == PARAMETER_INT32 ? 31 : 63;
        const spec_expression *name = expression_in_hand(p, &value->variable, NULL);
        const span_of_values *range = range_named(known, name);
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

// As a rule would name it: `A_i`, `G_{i,j}`.
static const char *name_in_rules(parser *p, const char *name, const outline *list) {
    int levels = list->list.depth - list->block->list.depth;
    return levels ? parser_format(p, levels > 1 ? "%s_{i,j}" : "%s_i", name) : name;
}

static void settle_value(value_ranges *known, symbol *value) {
    parser *p = known->all->p;
    spec_variable *variable = &value->variable;
    bool is_long = value->word && value->word->list.kind == LIST_LONG_NUMBER;
    span_of_values range =
        is_long ? known->wholes[value->word->list.number] : known->values[variable->number];
    const char *name = name_in_rules(p, variable->name, value->list), *plain = variable->name;
    position at = value->name->at;
    if ((lacks(&range, BELOW) || lacks(&range, ABOVE)) && variable->type == TYPE_CHARACTER &&
        !is_long)
        parser_fail(p, at, _("`%s` has no alphabet; add a rule such as `%s in [a-z]`"), plain,
                    plain);
    else if (lacks(&range, BELOW) && lacks(&range, ABOVE))
        parser_fail(p, at, _("`%s` has no bounds; add a rule such as `1 <= %s <= 100`"), plain,
                    name);
    else if (lacks(&range, BELOW))
        parser_fail(p, at, _("`%s` has no lower bound; add a rule such as `1 <= %s`"), plain, name);
    else if (lacks(&range, ABOVE))
        parser_fail(p, at, _("`%s` has no upper bound; add a rule such as `%s <= 100`"), plain,
                    name);
    else if (!is_long && (range.least < INT64_MIN || range.most > INT64_MAX))
        parser_fail(p, at,
                    _("`%s` may not fit in 64 bits; give it a bound that is a number, such as `%s "
                      "<= 10^9`, or fewer decimals"),
                    plain, name);
    variable->least = is_long ? '-' : (int64_t)range.least;
    variable->most = is_long ? '9' : (int64_t)range.most;
}

static int64_t most_digits(const structure *all) {
    int64_t most = 20;
    for (size_t i = 0; i < all->rules.count; i++) {
        const spec_expression *link = ((spec_rule *)all->rules.items[i])->condition;
        for (size_t j = 0; link && link->operation >= EXPR_LESS && j < link->operand_count; j++)
            if (link->operands[j]->operation == EXPR_LONG_NUMBER)
                most = MAX(most, (int64_t)link->operands[j]->number);
    }
    return most;
}

static void settle_list(value_ranges *known, outline *list) {
    parser *p = known->all->p;
    span_of_values range = known->lengths[list->list.number];
    if (list->list.kind == LIST_LONG_NUMBER)
        range = (span_of_values){spec_most(range.least, 1),
                                 spec_least(range.most, most_digits(known->all))};
    const char *name = list->parent ? name_in_rules(p, list->list.name, list->parent) : "";
    if (lacks(&range, ABOVE) && list->is_open && list->list.kind != LIST_BLOCK)
        parser_fail(p, list->at,
                    _("nothing bounds the length of `%s`; add a rule such as `1 <= |%s| <= 100`"),
                    name, name);
    if (range.most < 0)
        parser_fail(
            p, list->at,
            _("this list ends before it begins; check its subscripts and the bounds of its count"));
    list->list.least_length = (int64_t)spec_least(spec_most(range.least, 0), INT64_MAX);
    list->list.most_length = (int64_t)spec_most(spec_least(range.most, INT64_MAX), 0);
}

void bounds_settle(structure *all, const spec_description *spec) {
    value_ranges known = ranges_start(all, spec->variable_count, spec->list_count);
    known.lengths[0] = (span_of_values){1, 1};
    for (size_t i = 0; i < spec->list_count; i++)
        if (spec->lists[i]->kind == LIST_ALTERNATIVE)
            known.lengths[i] = (span_of_values){0, 1};
    for (size_t i = 0; i < spec->variable_count; i++)
        if (spec->variables[i]->type == TYPE_TOKEN)
            known.values[i] = (span_of_values){0, (spec_number)spec->variables[i]->token_count - 1};
    for (size_t i = 0; i < all->rules.count; i++)
        if (((spec_rule *)all->rules.items[i])->kind == RULE_PATTERN)
            narrow_by_pattern(&known, all->rules.items[i]);
    ranges_narrow(&known);
    imply_by_rules(&known);
    imply_by_kinds(&known);
    for (size_t i = 0; i < all->symbols.count; i++)
        settle_value(&known, all->symbols.items[i]);
    for (size_t i = 0; i < all->outlines.count; i++)
        settle_list(&known, all->outlines.items[i]);
}
