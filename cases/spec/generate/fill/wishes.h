// Draws the value that a style would like a quantity to have.
#ifndef CASES_SPEC_GENERATE_FILL_WISHES_H
#define CASES_SPEC_GENERATE_FILL_WISHES_H

#include "cases/spec/generate/fill/filling.h"

void draw_column_style(filling *state, const quantity *asked);

// One of `allowed`, though perhaps no member. With looseness it is random, and from further afield.
spec_number wish_for(filling *state, const quantity *asked, range allowed, int looseness);

#endif
