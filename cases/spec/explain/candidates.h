// Works out from a description what might set a failing case apart.
#ifndef CASES_SPEC_EXPLAIN_CANDIDATES_H
#define CASES_SPEC_EXPLAIN_CANDIDATES_H

#include "cases/spec/explain/measure.h"

enum { MOST_SPEC_MEASURES = 500 };

// Those that hold of the values, with the plainest first. Returns how many.
size_t spec_measures_for(const spec_description *spec, const spec_values *values,
                         spec_measure measures[MOST_SPEC_MEASURES]);

#endif
