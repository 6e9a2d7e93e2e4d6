// Fills a case so that it meets every rule. All cases, drawn or edited, come through here.
#ifndef CASES_SPEC_GENERATE_FILL_FILL_H
#define CASES_SPEC_GENERATE_FILL_FILL_H

#include "cases/spec/generate/fill/filling.h"

typedef struct {
    uint64_t cells;
    const spec_rule *blamed; // After a failure: the one that stood in the way most. May be NULL.
    bool is_too_large;
} fill_report;

// If it is true the values have been checked against the description. `report` may be NULL.
bool fill_case(const spec_plan *plan, const fill_order *order, spec_values *out,
               fill_report *report);

#endif
