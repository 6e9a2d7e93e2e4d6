// Says where in a case a name's values stand, for a reader who did not choose the names.
#ifndef CASES_SPEC_EXPLAIN_LEGEND_H
#define CASES_SPEC_EXPLAIN_LEGEND_H

#include "cases/spec/explain/measure.h"
#include "system/strings.h"

// Adds a clause for each name in the measure, such as "K is value 2 of line 1", unless it is there.
void spec_measure_legend(const spec_description *spec, const spec_measure *measure,
                         const spec_values *values, string_list *clauses);

#endif
