// Rules between values that stand side by side: l_i <= r_i, s != t.
#include "cases/draft/rules/finders.h"
#include "cases/spec/model/description.h"

// Not translated below: the language of descriptions.

// Returns the strict one, or NULL.
static draft_rule *add_order(rule_list *rules, rule_weight weight, field *first, field *second,
                             bool is_strict) {
    draft_rule *strict =
        is_strict ? rule_note_at_most(rules, MIN(weight, WEIGHT_LIKELY), first, second, -1) : NULL;
    draft_rule *rule = rule_note_at_most(rules, weight, first, second, 0);
    rule_follows_from(rule, strict);
    if (rule->part == PART_CEILING)
        return strict;
    rule->part = PART_ORDER;
    if (strict)
        strict->part = PART_ORDER;
    rule_follows_from(graph_rule(rules, MIN(first, second), GRAPH_DIRECTED | GRAPH_ACYCLIC),
                      strict);
    return strict;
}

static bool have_one_ceiling(rule_list *rules, const field *first, const field *second) {
    const draft_rule *one = rule_stated_for(rules, first, PART_CEILING);
    const draft_rule *other = rule_stated_for(rules, second, PART_CEILING);
    return one && other && one->second == other->second;
}

// A weight that happens to exceed a vertex is no rule; the two ends of a range are.
static rule_weight order_weight(rule_list *rules, field *first, field *second, bool rises) {
    bool is_next = second == first + 1;
    if (first->is_size || second->is_size || field_is_a_code(first) || field_is_a_code(second))
        return WEIGHT_CHANCE;
    if (first->follows_ceiling != second->follows_ceiling ||
        (first > rules->data->fields && graph_rule(rules, first - 1, 0)))
        return WEIGHT_CHANCE;
    if (is_next && first->count >= 6 && have_one_ceiling(rules, first, second) && rises)
        return WEIGHT_STRIKING;
    size_t needed = is_next ? rises ? 1 : 2 : 3;
    if (first->group->kind == GROUP_LIST && first->count < 2)
        return WEIGHT_CHANCE;
    return first->count >= needed && (is_next || rises) ? WEIGHT_LIKELY : WEIGHT_CHANCE;
}

static void compare_neighbours(rule_list *rules, field *first, field *second) {
    comparisons seen = fields_compare(first, second, 1);
    const draft_rule *strict = NULL;
    if (seen.less != seen.greater && !(seen.greater && first->is_size))
        strict = add_order(rules, order_weight(rules, first, second, seen.less),
                           seen.less ? first : second, seen.less ? second : first, !seen.equal);
    bool is_listed = first->group->kind == GROUP_LIST;
    if (seen.equal || !have_one_ceiling(rules, first, second) || (is_listed && second != first + 1))
        return;
    bool is_likely = is_listed ? order_weight(rules, first, second, true) != WEIGHT_CHANCE
                               : !first->is_size && !second->is_size;
    draft_rule *unequal = rule_note(rules, is_likely ? WEIGHT_LIKELY : WEIGHT_CHANCE, "%s != %s",
                                    field_item(rules->data, first, NULL).text,
                                    field_item(rules->data, second, NULL).text);
    rule_follows_from(unequal, strict);
    rule_follows_from(unequal, graph_rule(rules, first, GRAPH_SIMPLE));
    rule_follows_from(unequal, graph_rule(rules, first, GRAPH_DIRECTED | GRAPH_ACYCLIC));
}

// Four values on a line are often two points.
static void compare_points(rule_list *rules, const field *first) {
    const table *data = rules->data;
    for (size_t row = 0; row < first->count; row++)
        if (first[0].numbers[row] == first[2].numbers[row] &&
            first[1].numbers[row] == first[3].numbers[row])
            return;
    bool is_needed = !graph_rule(rules, first, 0) && !first->is_size && !first[1].is_size;
    for (size_t i = 0; i < 2; i++) {
        const draft_rule *order = rule_stated_for(rules, first + i, PART_ORDER);
        is_needed &= !order || !order->offset;
    }
    rule_note(rules, is_needed ? WEIGHT_LIKELY : WEIGHT_CHANCE, "(%s, %s) != (%s, %s)",
              field_item(data, first, NULL).text, field_item(data, first + 1, NULL).text,
              field_item(data, first + 2, NULL).text, field_item(data, first + 3, NULL).text);
}

void find_neighbours(rule_list *rules, field *column) {
    table *data = rules->data;
    if (column->type != FIELD_INTEGER)
        return;
    size_t after = 0, before = 0;
    while (field_beside(data, column + after))
        after++;
    while (column - before > data->fields && field_beside(data, column - before - 1))
        before++;
    for (size_t distance = 1; distance <= MIN(after, 2); distance++)
        compare_neighbours(rules, column, column + distance);
    if (before == 3 && after == 0)
        compare_points(rules, column - 3);
}
