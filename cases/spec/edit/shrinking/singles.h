// Shrinks a small case value by value.
#ifndef CASES_SPEC_EDIT_SHRINKING_SINGLES_H
#define CASES_SPEC_EDIT_SHRINKING_SINGLES_H

#include "cases/spec/edit/shrinking/descent.h"

// Each value with all that equal it, and then by itself.
void shrink_singles(value_descent *descent);

// Two numbers by the same amount, which keeps their difference.
void shrink_pairs(value_descent *descent);

#endif
