// Compares what a function returns by value, however it is spelled.
#ifndef PROBLEM_COMPARE_BY_VALUE_H
#define PROBLEM_COMPARE_BY_VALUE_H

#include "problem/compare/rules.h"

// For an expected text that is a sound value.
difference values_compare(const comparison *how, tl_span expected, tl_span got);

// Appends where a part of such a text lies, such as [1][0]; nothing if it is the whole.
void value_add_path(tl_span text, const char *part, tl_text *out);

#endif
