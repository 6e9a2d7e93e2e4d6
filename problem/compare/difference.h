// Shows where two outputs part. All of it is safe to print.
#ifndef PROBLEM_COMPARE_DIFFERENCE_H
#define PROBLEM_COMPARE_DIFFERENCE_H

#include "problem/compare/compare.h"

// Appends one line's worth.
void difference_describe(tl_span expected, tl_span got, const difference *found, tl_text *out);

// Appends the numbered lines around a part of `text`, with a mark under its start.
void difference_excerpt(tl_span text, tl_span token, tl_text *out);

#endif
