// Rules on a whole list: sorted, distinct, a permutation, parents that come before their children.
#include "base/random.h"
#include "cases/draft/rules/finders.h"
#include "cases/spec/model/description.h"
#include "system/memo.h"

#include <string.h>

// Not translated below: the language of descriptions.

typedef struct {
    size_t rises, falls, ties, longest;
    bool fills_a_range; // Each list goes from the least value to as many as it has.
} steps_seen;

static steps_seen see_steps(const field *column) {
    steps_seen seen = {.fills_a_range = column->least == 0 || column->least == 1};
    for (size_t first = 0, end; first < column->count; first = end) {
        end = group_run_end(column->group, first);
        seen.longest = MAX(seen.longest, end - first);
        for (size_t row = first; row < end; row++) {
            int64_t value = column->numbers[row];
            seen.fills_a_range =
                seen.fills_a_range && value - column->least < (int64_t)(end - first);
            if (row == first)
                continue;
            seen.rises += value > column->numbers[row - 1];
            seen.falls += value < column->numbers[row - 1];
            seen.ties += value == column->numbers[row - 1];
        }
    }
    return seen;
}

// Within each row of `scope`, which is a group around the field. `other` may be NULL.
static bool is_distinct(const field *column, const field *other, const group *scope) {
    g_auto(memo) seen = {0};
    for (size_t row = 0; row < column->count; row++) {
        size_t owner = row;
        for (const group *rows = column->group; rows != scope; rows = rows->parent)
            owner = rows->owners[owner];
        uint64_t key = scramble(scramble(owner + 1) + (uint64_t)column->numbers[row]);
        if (!memo_add(&seen, other ? scramble(key + (uint64_t)other->numbers[row]) : key))
            return false;
    }
    return true;
}

static draft_rule *find_order(rule_list *rules, const field *column, steps_seen seen,
                              bool is_doubtful) {
    size_t moves = seen.rises + seen.falls;
    if (!moves || (seen.rises && seen.falls))
        return NULL;
    rule_weight weight = is_doubtful || moves + seen.ties < 2 || (seen.falls && moves < 3) ||
                                 (field_is_a_code(column) && moves < 4)
                             ? WEIGHT_CHANCE
                         : moves >= 3 ? WEIGHT_STRIKING
                                      : WEIGHT_LIKELY;
    g_autofree char *next =
        string_format("%s+1", table_letter(rules->data, group_subscripts(column->group) - 1).text);
    field_label item = field_item(rules->data, column, NULL);
    field_label after = field_item(rules->data, column, next);
    char sign = seen.rises ? '<' : '>';
    draft_rule *strict = seen.ties ? NULL
                                   : rule_note(rules, MIN(weight, WEIGHT_LIKELY), "%s %c %s",
                                               item.text, sign, after.text);
    rule_follows_from(rule_note(rules, weight, "%s %c= %s", item.text, sign, after.text), strict);
    return strict;
}

// How surprising it is that no two are equal: the pairs that might have been, over the values.
static rule_weight distinct_weight(const field *column, steps_seen seen, bool is_alone) {
    double pairs = (double)column->count * (double)(seen.longest - 1) / 2;
    double values = (double)column->most - (double)column->least + 1;
    if (is_alone && !field_is_text(column) && seen.longest >= 4 && pairs >= 1.5 * values)
        return WEIGHT_STRIKING;
    bool is_a_set = column->follows_ceiling && column->count >= 4;
    return (is_alone ? seen.longest >= 3 || is_a_set : pairs >= 10) ? WEIGHT_LIKELY : WEIGHT_CHANCE;
}

static draft_rule *find_distinct(rule_list *rules, const field *column, steps_seen seen,
                                 bool is_alone, bool is_an_end) {
    const group *outer = column->group->parent;
    if (seen.longest < 2 || !is_distinct(column, NULL, outer))
        return NULL;
    rule_weight weight = is_an_end ? WEIGHT_CHANCE : distinct_weight(column, seen, is_alone);
    field_label list = field_list(rules->data, column);
    draft_rule *permutation = NULL, *throughout = NULL;
    if (column->type == FIELD_INTEGER && seen.fills_a_range && seen.longest >= 3)
        permutation = rule_note(rules,
                                is_an_end || !seen.falls         ? WEIGHT_CHANCE
                                : is_alone && column->count >= 4 ? WEIGHT_STRIKING
                                                                 : WEIGHT_LIKELY,
                                "%s is a permutation", list.text);
    if (outer->kind == GROUP_LIST && is_distinct(column, NULL, outer->parent))
        throughout = rule_note(rules, weight, "%s is distinct", column->name);
    draft_rule *rule = rule_note(rules, weight, "%s is distinct", list.text);
    rule_follows_from(rule, permutation);
    rule_follows_from(rule, throughout);
    return rule;
}

static void find_distinct_pairs(rule_list *rules, field *column, const draft_rule *alone,
                                steps_seen seen) {
    const field *next = field_beside(rules->data, column);
    if (!next || seen.longest < 2 || !is_distinct(column, next, column->group->parent))
        return;
    draft_rule *rule =
        rule_note(rules, WEIGHT_LIKELY, "(%s, %s) is distinct",
                  field_list(rules->data, column).text, field_list(rules->data, next).text);
    rule_follows_from(rule, alone);
    rule_follows_from(rule, graph_rule(rules, column, GRAPH_SIMPLE));
}

static void find_parents(rule_list *rules, const field *column, steps_seen seen) {
    int64_t excess = INT64_MIN, first_subscript = !column->group->starts_at_zero;
    if (column->least < -1 || seen.longest < 3 || field_is_a_code(column))
        return;
    for (size_t first = 0, end; first < column->count; first = end) {
        end = group_run_end(column->group, first);
        for (size_t row = first; row < end; row++)
            excess = MAX(excess, column->numbers[row] - (int64_t)(row - first) - first_subscript);
    }
    bool is_short_by_one = column->group->offset == -1;
    if (excess <= 0 && column->most > 1)
        rule_note(rules, is_short_by_one || column->least < 1 ? WEIGHT_LIKELY : WEIGHT_CHANCE,
                  "%s %s %s", field_item(rules->data, column, NULL).text, excess ? "<" : "<=",
                  table_letter(rules->data, group_subscripts(column->group) - 1).text);
}

// Such as the 0 or -1 that stands for the root's parent.
static void find_lone_mark(rule_list *rules, const field *column, steps_seen seen) {
    if (column->least > 0 || column->least < -1 || !column->follows_ceiling || seen.longest < 4 ||
        group_subscripts(column->group) != 1 || column->column)
        return;
    bool is_first = true, has_zero = false;
    for (size_t first = 0, end; first < column->count; first = end) {
        size_t marks = 0;
        end = group_run_end(column->group, first);
        for (size_t row = first; row < end; row++) {
            marks += column->numbers[row] == column->least;
            has_zero |= column->numbers[row] == 0;
        }
        is_first &= column->numbers[first] == column->least;
        if (marks != 1)
            return;
    }
    rule_note(rules, WEIGHT_LIKELY, "%s has 1 %d", column->name, (int)column->least);
    if (is_first)
        rule_note(rules, WEIGHT_LIKELY, "%s = %d",
                  field_item(rules->data, column, column->group->starts_at_zero ? "0" : "1").text,
                  (int)column->least);
    if (!has_zero)
        rule_note(rules, WEIGHT_LIKELY, "%s != 0", field_item(rules->data, column, NULL).text);
}

static void find_one_length(rule_list *rules, field *column, steps_seen seen) {
    if (!seen.rises && !seen.falls && seen.ties && column->low.value < column->high.value &&
        !rule_stated_for(rules, column, PART_EQUAL))
        rule_note(rules, WEIGHT_LIKELY, "%s = %s", field_item(rules->data, column, NULL).text,
                  field_item(rules->data, column, column->group->starts_at_zero ? "0" : "1").text);
}

void find_list_rules(rule_list *rules, field *column) {
    if (column->group->kind != GROUP_LIST || column->type == FIELD_REAL)
        return;
    steps_seen seen = see_steps(column);
    if (column->type == FIELD_LENGTH)
        find_one_length(rules, column, seen);
    if (column->type == FIELD_LENGTH || column->is_size)
        return;
    bool is_first =
        column == rules->data->fields || field_beside(rules->data, column - 1) != column;
    bool is_alone = is_first && !field_beside(rules->data, column);
    bool is_an_end =
        graph_rule(rules, column, 0) || (!is_first && graph_rule(rules, column - 1, 0));
    bool is_a_grid = field_is_text(column) && rule_stated_for(rules, column + 1, PART_EQUAL) &&
                     !strstr(column->form, "-Z") && !strstr(column->form, "-z");
    draft_rule *distinct = find_distinct(rules, column, seen, is_alone, is_an_end || is_a_grid);
    if (column->type != FIELD_INTEGER)
        return;
    // Were 1 2 3 both increasing and at most N, there would be one list of each length.
    bool only_counts_up = is_alone && distinct && seen.fills_a_range;
    rule_follows_from(distinct,
                      find_order(rules, column, seen, is_an_end || !is_first || only_counts_up));
    if (is_first)
        find_distinct_pairs(rules, column, distinct, seen);
    if (is_first && !is_an_end && column->group->parent->kind != GROUP_LIST)
        find_parents(rules, column, seen);
    if (is_alone && !distinct)
        find_lone_mark(rules, column, seen);
}
