#include "cases/draft/rules/find.h"

#include "base/memory.h"
#include "cases/draft/rules/finders.h"

// The first ones tell which fields are sizes, and a graph comes before what it implies.
static void (*const FINDERS[])(rule_list *rules, field *column) = {
    find_equal_field,
    find_rival_count,
    find_ceilings_in_lists,
    find_ceilings_outside_lists,
    find_range,
    find_form_of_words,
    find_graph,
    find_cells,
    find_small_counts,
    find_neighbours,
    find_list_rules,
    find_number_rules,
    find_grid_rules,
};

rule_list *rules_find(table *data) {
    rule_list *rules = tl_allocate(1, sizeof *rules);
    rules->data = data;
    for (size_t i = 0; i < COUNT_OF(FINDERS); i++)
        for (field *column = data->fields; column < data->fields + data->field_count; column++)
            if (column->count)
                FINDERS[i](rules, column);
    return rules;
}
