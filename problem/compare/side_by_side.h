// Two outputs in a few rows of 80 columns, with a mark under their first difference.
#ifndef PROBLEM_COMPARE_SIDE_BY_SIDE_H
#define PROBLEM_COMPARE_SIDE_BY_SIDE_H

#include "problem/compare/rules.h"

// Appends lines that are safe to print. With NO_DIFFERENCE it shows the start of both, unmarked.
void outputs_side_by_side(tl_span expected, tl_span got, const difference *found, tl_text *out);

#endif
