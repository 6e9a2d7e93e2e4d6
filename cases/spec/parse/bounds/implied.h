// Adds the bounds that go without saying: of vertices, subscripts, words and typed parameters.
#ifndef CASES_SPEC_PARSE_BOUNDS_IMPLIED_H
#define CASES_SPEC_PARSE_BOUNDS_IMPLIED_H

#include "cases/spec/parse/bounds/ranges.h"

// Each is added as a rule, and only where nothing else gives that bound.
void bounds_imply(value_ranges *known);

#endif
