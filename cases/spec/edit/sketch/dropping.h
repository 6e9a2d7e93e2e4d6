// Drops items along an axis of a sketch, and has everything that speaks of them follow.
#ifndef CASES_SPEC_EDIT_SKETCH_DROPPING_H
#define CASES_SPEC_EDIT_SKETCH_DROPPING_H

#include "cases/spec/edit/sketch/axes.h"

typedef enum {
    DROP_FOLLOWING, // An index moves to a neighbour, and a vertex merges with one.
    DROP_CUTTING,   // The edges and queries that name them go too.
    DROP_RANKING,   // Indices are only values, and keep their order, as in a permutation.
    DROP_PLAINLY,   // Indices stay as they are.
    DROP_RAISING,   // The numbers that stay go to their bounds.
    DROP_SPREADING, // They take over what those that go held.
    DROP_TOTAL,     // A single value, such as a capacity, loses that. There is one for each pair.
} drop_manner;

// The manner that is most likely to keep what the case is about.
size_t usual_manner(case_axis *axis);

// `goes` has an entry for each item, and may be changed. False if the manner means nothing here.
bool drop_items(case_axis *axis, bool *goes, size_t manner);
bool drop_run(case_axis *axis, size_t first, size_t count, size_t manner);

// Marks the items that no index names. False if nothing could name one.
bool find_unnamed(case_axis *axis, bool *goes);
// Numbers the indices in use one after another, and returns the highest.
int64_t rank_indices(case_axis *axis);

#endif
