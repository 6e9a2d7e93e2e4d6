// A case as the values that its description names.
#ifndef CASES_SPEC_MODEL_VALUES_H
#define CASES_SPEC_MODEL_VALUES_H

#include "cases/spec/model/description.h"

typedef union spec_cell spec_cell;

// One occurrence of a spec_list.
typedef struct {
    size_t count;
    spec_cell *cells; // Row after row, each as wide as the list says.
} spec_rows;

union spec_cell {
    int64_t number;
    spec_rows *rows; // Never NULL in a finished case.
};

// Starts as `{0}`. All its rows lie in blocks that it keeps from one case to the next.
typedef struct {
    spec_rows *input;
    struct spec_block *blocks;
} spec_values;

// Zeroed, and valid until the values are cleared.
spec_rows *spec_rows_make(spec_values *values, const spec_list *list, size_t count);
void spec_values_copy(const spec_description *spec, spec_values *to, const spec_values *from);
void spec_values_clear(spec_values *values);
void spec_values_free(spec_values *values);

enum { SPEC_MOST_DEPTH = 12 };

// The row in hand of a list, and of each list around it, by depth.
typedef struct {
    const spec_list *lists[SPEC_MOST_DEPTH];
    spec_rows *rows[SPEC_MOST_DEPTH];
    size_t row[SPEC_MOST_DEPTH];
    struct spec_sums *sums; // NULL, but while spec_broken_rule keeps those that it has added up.
} spec_place;

static inline spec_cell *spec_row_at(const spec_place *place, const spec_list *list) {
    return place->rows[list->depth]->cells + place->row[list->depth] * list->width;
}

// Takes the first row of a list whose parent's row is in hand.
static inline spec_rows *spec_enter(spec_place *place, const spec_list *list) {
    spec_rows *rows = spec_row_at(place, list->parent)[list->slot].rows;
    place->lists[list->depth] = list;
    place->rows[list->depth] = rows;
    place->row[list->depth] = 0;
    return rows;
}

// Calls `visit` at every row of `list` that lies below the row in hand of `within`, or at that row
// if they are one list. It stops at that row, and is false, once `visit` is. Otherwise the place
// is left as it was.
bool spec_each_row(spec_place *place, const spec_list *within, const spec_list *list,
                   bool (*visit)(void *context, spec_place *place), void *context);

// The one row of the input.
spec_place spec_place_of(const spec_description *spec, const spec_values *values);

#endif
