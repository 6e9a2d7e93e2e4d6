// Each of these looks for one family of rules about a field. rules_find says in which order.
#ifndef CASES_DRAFT_RULES_FINDERS_H
#define CASES_DRAFT_RULES_FINDERS_H

#include "cases/draft/rules/rules.h"

enum { MOST_VERTICES = 1 << 22 };

void find_equal_field(rule_list *rules, field *column);
void find_rival_count(rule_list *rules, field *column);
void find_ceilings_in_lists(rule_list *rules, field *column);
void find_ceilings_outside_lists(rule_list *rules, field *column);
void find_range(rule_list *rules, field *column);
void find_form_of_words(rule_list *rules, field *column);
void find_graph(rule_list *rules, field *column);
void find_cells(rule_list *rules, field *column);
void find_small_counts(rule_list *rules, field *column);
void find_neighbours(rule_list *rules, field *column);
void find_list_rules(rule_list *rules, field *column);
void find_number_rules(rule_list *rules, field *column);
void find_grid_rules(rule_list *rules, field *column);

// The rule that makes the field and the next one a graph with these traits, or NULL.
static inline draft_rule *graph_rule(rule_list *rules, const field *column, int traits) {
    for (draft_rule *rule = rules->items; rule < rules->items + rules->count; rule++)
        if (rule->part == PART_GRAPH && rule->first == column &&
            (!traits || rule->traits == traits))
            return rule;
    return NULL;
}

// Few small values that come again and again, such as kinds and colours.
static inline bool field_is_a_code(const field *column) {
    return !column->follows_ceiling && column->most <= 4 && column->least >= -1 &&
           column->count >= 3 * column->different;
}

// The first group whose length depends on it, or NULL.
static inline const group *field_counts(const table *data, const field *column) {
    for (const group *rows = data->groups; rows < data->groups + data->group_count; rows++)
        if (rows->counter == column)
            return rows;
    return NULL;
}

// The next field, if it stands beside this one.
__attribute__((nonnull)) static inline field *field_beside(const table *data, field *column) {
    field *next = column + 1;
    bool is_beside = next < data->fields + data->field_count && next->group == column->group &&
                     next->line == column->line && next->type == column->type;
    return is_beside ? next : NULL;
}

#endif
