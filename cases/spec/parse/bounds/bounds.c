#include "cases/spec/parse/bounds/bounds.h"

#include "cases/spec/model/pattern.h"
#include "cases/spec/parse/bounds/implied.h"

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
    interval *length = &known->lengths[rule->over->number], codes = {'~', '!'};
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
            codes = (interval){spec_least(codes.least, from->edges[i].first),
                               spec_most(codes.most, from->edges[i].last)};
        }
    }
    length->most = spec_least(length->most, longest_from(pattern, 0, marks));
    if (shortest || length->most == 0)
        length->least = spec_most(length->least, spec_least(shortest, length->most));
    known->values[rule->over->items[0].variable->number] =
        (interval){spec_least(codes.least, codes.most), codes.most};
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
    interval range =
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
    interval range = known->lengths[list->list.number];
    if (list->list.kind == LIST_LONG_NUMBER)
        range =
            (interval){spec_most(range.least, 1), spec_least(range.most, most_digits(known->all))};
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
    known.lengths[0] = (interval){1, 1};
    for (size_t i = 0; i < spec->list_count; i++)
        if (spec->lists[i]->kind == LIST_ALTERNATIVE)
            known.lengths[i] = (interval){0, 1};
    for (size_t i = 0; i < spec->variable_count; i++)
        if (spec->variables[i]->type == TYPE_TOKEN)
            known.values[i] = (interval){0, (spec_number)spec->variables[i]->token_count - 1};
    for (size_t i = 0; i < all->rules.count; i++)
        if (((spec_rule *)all->rules.items[i])->kind == RULE_PATTERN)
            narrow_by_pattern(&known, all->rules.items[i]);
    ranges_narrow(&known);
    bounds_imply(&known);
    for (size_t i = 0; i < all->symbols.count; i++)
        settle_value(&known, all->symbols.items[i]);
    for (size_t i = 0; i < all->outlines.count; i++)
        settle_list(&known, all->outlines.items[i]);
}
