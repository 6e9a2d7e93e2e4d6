// Looks for the simplest layouts that fit every sample.
#ifndef CASES_DRAFT_LAYOUT_SEARCH_H
#define CASES_DRAFT_LAYOUT_SEARCH_H

#include "cases/draft/layout/layout.h"

enum { MOST_LAYOUTS = 4 };

// The best, and then those that are nearly as good. Returns how many. Its work is bounded.
size_t layouts_find(const sample_list *samples, layout found[MOST_LAYOUTS]);

// Records that there is none, and is false.
bool no_layout_fits(tl_error *error);

#endif
