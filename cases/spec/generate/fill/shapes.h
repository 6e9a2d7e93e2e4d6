// The patterns that values make along a list or across a grid.
#ifndef CASES_SPEC_GENERATE_FILL_SHAPES_H
#define CASES_SPEC_GENERATE_FILL_SHAPES_H

#include "cases/spec/generate/fill/filling.h"

// How far up its window the value in hand lies, out of 2^64.
uint64_t shape_fraction(filling *state, const quantity *asked);

#endif
