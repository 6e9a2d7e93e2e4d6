#include "cases/spec/explain/legend.h"

#include "base/translation.h"

typedef struct {
    const spec_list *list;         // That is sought,
    const spec_variable *variable; // and NULL or the one of its values.
    size_t line, values;           // Those that the line has had so far.
} text_place;

static bool seek_in_list(text_place *at, const spec_list *list, const spec_rows *rows);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the description.
static bool seek_in_row(text_place *at, const spec_list *list, const spec_cell *cells) {
    for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
        if (item->kind == ITEM_VALUE && item->variable == at->variable)
            return true;
        at->values += item->kind == ITEM_VALUE || item->kind == ITEM_TOKEN;
        if (item->kind == ITEM_LINE_END)
            *at = (text_place){at->list, at->variable, at->line + 1};
        if (item->kind == ITEM_LIST && seek_in_list(at, item->list, cells[item->list->slot].rows))
            return true;
        for (size_t i = 0; i < item->alternative_count; i++)
            if (seek_in_list(at, item->alternatives[i], cells[item->alternatives[i]->slot].rows))
                return true;
    }
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): likewise.
static bool seek_in_list(text_place *at, const spec_list *list, const spec_rows *rows) {
    if (list == at->list && (!at->variable || list_is_text(list)))
        return true;
    at->values += list_is_text(list);
    for (size_t row = 0; row < rows->count && !list_is_text(list); row++)
        if (seek_in_row(at, list, rows->cells + row * list->width))
            return true;
    return false;
}

static void add_name(const spec_description *spec, const spec_values *values, const spec_list *list,
                     const spec_variable *variable, string_list *clauses) {
    text_place at = {list, variable, 1};
    const char *name = variable ? variable->name : list->name;
    const spec_list *rows = list_is_text(list) ? list->parent : list;
    g_autofree char *clause = NULL;
    if (!seek_in_list(&at, spec->lists[0], values->input))
        clause = string_format(_("%s is a list that is empty here"), name);
    else if (subscript_count(rows) == 0)
        clause = string_format(_("%s is value %zu of line %zu"), name, at.values + 1, at.line);
    else if (list_has_lines(rows) && (variable || rows != list))
        clause = string_format(_("%s_i is value %zu of each line from line %zu on"), name,
                               at.values + 1, at.line);
    else if (subscript_count(rows) == 1 && !list_has_lines(rows))
        clause = string_format(_("%s is the list on line %zu"), name, at.line);
    else
        clause = string_format(_("%s is the table that begins on line %zu"), name, at.line);
    list_add_once(clauses, clause);
}

void spec_measure_legend(const spec_description *spec, const spec_measure *measure,
                         const spec_values *values, string_list *clauses) {
    const spec_term *terms[] = {&measure->left, &measure->right};
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        if (terms[i]->list)
            add_name(spec, values, terms[i]->list, terms[i]->variable, clauses);
    for (size_t i = 0; i < 2 && measure->kind == MEASURE_GRAPH && !measure->graph.is_declared; i++)
        add_name(spec, values, measure->list, measure->graph.ends[i]->variable, clauses);
    for (size_t i = 0; measure->kind == MEASURE_ROWS && i < measure->list->item_count; i++) {
        const spec_item *item = &measure->list->items[i];
        if (item->kind == ITEM_VALUE)
            add_name(spec, values, measure->list, item->variable, clauses);
        else if (item->kind == ITEM_LIST)
            add_name(spec, values, item->list, NULL, clauses);
    }
}
