// An axis is one count in a case, with the lists that are as long and the indices that it bounds.
// N is the axis of A_1 ... A_N, of B_2 ... B_N and of 1 ≤ l ≤ N; W is that of every row of a grid.
#ifndef CASES_SPEC_EDIT_SKETCH_AXES_H
#define CASES_SPEC_EDIT_SKETCH_AXES_H

#include "cases/spec/edit/sketch/sketch.h"

typedef struct {
    const spec_plan *plan;
    const quantity *count;
    const spec_list *home; // It holds within the row in hand of this.
    spec_place place;
    size_t length;
} case_axis;

// The first of the counts that are said to be equal to this one. NULL for NULL.
const quantity *leading_count(const spec_plan *plan, const quantity *count);
// The leading count that a list's length is, but for a constant; or NULL.
const quantity *count_of_list(const spec_plan *plan, const spec_list *list);
// The list that repeats a quantity, which is never an alternative.
const spec_list *repeating_list(const quantity *asked);

// False if a leading count does not occur so often.
bool find_axis(const spec_plan *plan, const spec_values *values, const quantity *count,
               size_t occurrence, case_axis *out);
// The axis of a list, whose parent's row is in hand. False if it has none there.
bool axis_of_list(const spec_plan *plan, const spec_place *place, const spec_list *list,
                  case_axis *out);

bool is_index_on(const case_axis *axis, const quantity *asked);

// One occurrence of a list along an axis. Each of the axis's items has `each` rows, from `skipped`.
typedef struct {
    const spec_list *list;
    spec_rows *rows;
    int64_t skipped; // It is -1 for B_2 ... B_N.
    size_t each;
} follower;

// The item that a row belongs to. It may lie before the first.
static inline int64_t item_of_row(const follower *along, size_t row) {
    return ((int64_t)row - along->skipped) / (int64_t)along->each;
}

// Inner lists come before those that hold them.
typedef void follower_visit(void *context, const follower *along);
void each_follower(case_axis *axis, follower_visit *visit, void *context);

void change_count(case_axis *axis, int64_t by);

// Repeats `count` items from `first` on after themselves, or with `is_fresh` leaves them UNFILLED.
void insert_items(case_axis *axis, spec_values *sketch, size_t first, size_t count, bool is_fresh);

#endif
