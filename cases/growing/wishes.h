// Chooses the pattern of each field: first one that is likely to be legal, then the wished one.
#ifndef CASES_GROWING_WISHES_H
#define CASES_GROWING_WISHES_H

#include "cases/growing/growth.h"

// From keeping all that the small case shows, to merely repeating it.
typedef enum { START_FAITHFUL, START_TREES, START_STRETCHED, START_DISTINCT, START_COPIED } start;

void patterns_start(plan *design, start manner);

// Gives each field the pattern, or the nearest that the validator accepts. With `mixed` each field
// draws a pattern of its own. `large`: the sizes are about to be scaled.
void patterns_wish(growth *work, fill pattern, bool mixed, bool large);

#endif
