// The kinds of case that break programs, and when each has its turn.
#ifndef CASES_SPEC_GENERATE_STYLES_H
#define CASES_SPEC_GENERATE_STYLES_H

#include "base/random.h"
#include "cases/spec/generate/fill/style.h"

typedef struct {
    case_style style;
    const char *purpose; // May be NULL.
    bool is_large;
} aimed_style;

// With counts up to about `side`, which is no more than MEDIUM_SIDE.
case_style random_style(const spec_plan *plan, dice *random, uint64_t side);
case_style mixed_style(const spec_plan *plan, dice *random);

aimed_style large_style(const spec_plan *plan, uint64_t number, dice *random);
bool landmark_style(const spec_plan *plan, uint64_t number,
                    aimed_style *out); // False past the last.

// For that one of the search's cases that are not tiny.
aimed_style search_style(const spec_plan *plan, uint64_t number, bool not_large, dice *random);

#endif
