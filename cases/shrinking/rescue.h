// A letter that comes once in a grid, such as the start of a maze, must survive a cut.
#ifndef CASES_SHRINKING_RESCUE_H
#define CASES_SHRINKING_RESCUE_H

#include "cases/edits/patches.h"
#include "cases/shrinking/axes.h"

// Whether the first strand of the axis is the rows or the columns of a grid of letters.
bool axis_crosses_grid(const document *page, const axis *along);

// Moves each such letter from a row or column that is gone to the nearest plain cell that stays.
void rescue_letters(const document *page, const axis *along, const bool *gone, patch_list *patches);

#endif
