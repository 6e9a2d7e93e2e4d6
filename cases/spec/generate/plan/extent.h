// How large a case is, in the two ways that can make a brute force slow.
#ifndef CASES_SPEC_GENERATE_PLAN_EXTENT_H
#define CASES_SPEC_GENERATE_PLAN_EXTENT_H

#include "cases/spec/model/values.h"

// What is worked out once from a description, which must outlast it.
typedef struct spec_plan spec_plan;

// As a cap, zero means none, and a case goes beyond it only as far as the rules force it to.
typedef struct {
    uint64_t size;      // The greatest count: of a list's rows, a word's letters, or vertices.
    uint64_t magnitude; // The greatest absolute value of a number that is no count and no index.
} spec_extent;

spec_extent spec_extent_of(const spec_plan *plan, const spec_values *values);
// What the rules allow, in a case of up to about 10 MB.
spec_extent spec_full_extent(const spec_plan *plan);

#endif
