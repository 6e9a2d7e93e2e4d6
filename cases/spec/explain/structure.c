#include "cases/spec/explain/structure.h"

#include "cases/spec/explain/term.h"

#include <string.h>

static const spec_variable *counter_of(const spec_list *list) {
    return list->length && list->length->operation == EXPR_VALUE ? list->length->variable : NULL;
}

// Queries of several forms are meant to leave something to one another.
static bool has_choice(const spec_list *list) {
    for (size_t i = 0; i < list->item_count; i++)
        if (list->items[i].kind == ITEM_CHOICE)
            return true;
    return false;
}

static const spec_list *list_of_tests(const spec_description *spec) {
    if (spec->is_json || spec->list_count < 2)
        return NULL;
    const spec_list *input = spec->lists[0], *tests = spec->lists[1];
    for (const spec_item *item = input->items; item < input->items + input->item_count; item++)
        if (item->kind == ITEM_CHOICE || (item->kind == ITEM_LIST && item->list != tests) ||
            (item->kind == ITEM_VALUE && item->variable != counter_of(tests)))
            return NULL;
    return list_has_lines(tests) && !has_choice(tests) ? tests : NULL;
}

size_t spec_test_count(const spec_description *spec, const spec_values *values) {
    const spec_list *tests = list_of_tests(spec);
    return tests ? values->input->cells[tests->slot].rows->count : 0;
}

bool spec_test_count_may_change(const spec_description *spec) {
    const spec_list *tests = spec->lists[1];
    return !tests->length || counter_of(tests);
}

void spec_keep_test(const spec_description *spec, spec_values *values, size_t test, size_t copies) {
    const spec_list *tests = list_of_tests(spec);
    spec_cell *input = values->input->cells;
    const spec_cell *kept = input[tests->slot].rows->cells + test * tests->width;
    spec_rows *rows = input[tests->slot].rows = spec_rows_make(values, tests, copies);
    for (size_t i = 0; i < copies; i++)
        memcpy(rows->cells + i * tests->width, kept, tests->width * sizeof *kept);
    if (counter_of(tests))
        input[counter_of(tests)->slot].number = (int64_t)copies;
}

typedef struct {
    const spec_list *cells;
    int64_t rows, columns;
} grid_search;

static bool note_grid(void *context, spec_place *place) {
    grid_search *search = context;
    const spec_list *lines = search->cells->parent;
    const spec_rows *rows = spec_row_at(place, lines->parent)[lines->slot].rows;
    size_t columns = rows->count ? rows->cells[0].rows->count : 0;
    for (size_t row = 1; row < rows->count && columns; row++)
        columns = rows->cells[row].rows->count == columns ? columns : 0;
    if (columns)
        *search = (grid_search){search->cells, (int64_t)rows->count, (int64_t)columns};
    return search->rows == search->columns;
}

bool spec_grid_shape(const spec_description *spec, const spec_values *values, int64_t *rows,
                     int64_t *columns) {
    grid_search search = {0};
    for (size_t i = 1; i < spec->list_count && search.rows == search.columns; i++) {
        const spec_list *cells = search.cells = spec->lists[i];
        spec_place place = spec_place_of(spec, values);
        if (subscript_count(cells) == 2 && cells->parent->width == 1)
            spec_each_row(&place, spec->lists[0], cells->parent->parent, note_grid, &search);
    }
    *rows = search.rows;
    *columns = search.columns;
    return search.rows;
}

static bool count_row(void *total, spec_place *place) {
    (void)place;
    ++*(size_t *)total;
    return true;
}

size_t spec_row_total(const spec_description *spec, const spec_values *values) {
    size_t total = 0;
    for (size_t i = 1; i < spec->list_count; i++) {
        spec_place place = spec_place_of(spec, values);
        spec_each_row(&place, spec->lists[0], spec->lists[i], count_row, &total);
    }
    return total;
}
