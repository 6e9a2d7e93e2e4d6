// Makes legal cases from a description. A case depends only on what is asked for, so it is the same
// on any machine, and threads may share a plan.
#ifndef CASES_SPEC_GENERATE_GENERATE_H
#define CASES_SPEC_GENERATE_GENERATE_H

#include "cases/spec/generate/plan/extent.h"
#include "system/cleanup.h"

spec_plan *spec_plan_make(const spec_description *spec);
void spec_plan_free(spec_plan *plan); // Accepts NULL.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(spec_plan, spec_plan_free)

typedef enum {
    // All tiny inputs in order of size, and between them ties, bounds, shapes, and at ever longer
    // intervals full size. The tiny ones take no notice of a cap or of the seed.
    SERIES_SEARCH,
    SERIES_MIX,      // Of every size but the largest, in no order.
    SERIES_LANDMARK, // Those that belong in every suite. It comes to an end.
    SERIES_TINY,     // Counts up to 3,
    SERIES_SMALL,    // up to 10,
    SERIES_MEDIUM,   // and up to 300.
    SERIES_LARGE,    // As large as the cap allows. One index is one kind of case under every cap.
} spec_series;

typedef struct {
    spec_series series;
    uint64_t seed, index;
    spec_extent cap;
    bool not_large; // A small case stands in for one that would be large.
} spec_draw;

typedef struct {
    const char *purpose; // What it is meant to catch, marked with N_(). A landmark always has one.
    bool is_large;       // It was aimed at full size, and has thousands of values.
} spec_aim;

typedef enum {
    SPEC_MADE,
    SPEC_ENDED,     // The series has no more.
    SPEC_NOT_FOUND, // The tries ran out. The error names the rule.
} spec_outcome;

// Replaces what `out` holds. `aim` and `error` may be NULL.
spec_outcome spec_generate(const spec_plan *plan, spec_draw draw, spec_values *out, spec_aim *aim,
                           tl_error *error);

// Appends which inputs are all among the first `count` of SERIES_SEARCH, such as "every input with
// N ≤ 4 and A_i ≤ 3", or nothing. Returns whether the description has no others.
bool spec_exhausted(const spec_plan *plan, uint64_t count, tl_text *sentence);

#endif
