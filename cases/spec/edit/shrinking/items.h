// Shrinks a case by dropping tests, rows, columns, letters, vertices and edges.
#ifndef CASES_SPEC_EDIT_SHRINKING_ITEMS_H
#define CASES_SPEC_EDIT_SHRINKING_ITEMS_H

#include "cases/spec/edit/shrinking/descent.h"

void shrink_items(value_descent *descent, bool is_thorough);

// In the manners that are less likely to pay, such as those that change the numbers that stay.
void shrink_items_otherwise(value_descent *descent);

#endif
