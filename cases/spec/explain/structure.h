// The tests and the grids in a case's values, and its size.
#ifndef CASES_SPEC_EXPLAIN_STRUCTURE_H
#define CASES_SPEC_EXPLAIN_STRUCTURE_H

#include "cases/spec/model/values.h"

// Zero unless the input is nothing but a series of what may be tests, and perhaps their number.
size_t spec_test_count(const spec_description *spec, const spec_values *values);

// For a description that has tests. Some always have ten.
bool spec_test_count_may_change(const spec_description *spec);

// Leaves only so many copies of one test. The description's rules may refuse that.
void spec_keep_test(const spec_description *spec, spec_values *values, size_t test, size_t copies);

// False if it has no grid. Of several it gives one that is not square, if any is.
bool spec_grid_shape(const spec_description *spec, const spec_values *values, int64_t *rows,
                     int64_t *columns);

// The rows of all its lists.
size_t spec_row_total(const spec_description *spec, const spec_values *values);

#endif
