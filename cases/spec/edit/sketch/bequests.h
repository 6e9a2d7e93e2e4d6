// What the items that are dropped from a sketch leave to those that stay.
#ifndef CASES_SPEC_EDIT_SKETCH_BEQUESTS_H
#define CASES_SPEC_EDIT_SKETCH_BEQUESTS_H

#include "cases/spec/edit/sketch/axes.h"

static inline bool row_goes(const follower *along, const bool *goes, size_t row) {
    return (int64_t)row >= along->skipped && goes[item_of_row(along, row)];
}

// Way 0 raises the numbers that stay to their bounds, and way 1 adds those that go to them. Each
// further way takes a column's losses from a single value. False if there is no such way.
bool bequeath(case_axis *axis, const bool *goes, size_t way);

// Moves a maze's only start, say, to the nearest row or column that stays.
void carry_markers(case_axis *axis, const bool *goes);

#endif
