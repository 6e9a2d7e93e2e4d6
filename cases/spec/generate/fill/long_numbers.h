// Chooses numbers beyond 64 bits, as digits.
#ifndef CASES_SPEC_GENERATE_FILL_LONG_NUMBERS_H
#define CASES_SPEC_GENERATE_FILL_LONG_NUMBERS_H

#include "cases/spec/generate/fill/filling.h"

// NULL if the rules leave none. `guide` may be NULL, and need not be in its plainest form.
spec_rows *choose_long_number(filling *state, const quantity *asked, const spec_rows *guide);

spec_rows *long_number_of(spec_values *values, const spec_list *list, tl_span digits);

#endif
