// How unusual each part of a layout is. Of the layouts that fit, the cheapest is the likeliest.
#ifndef CASES_DRAFT_LAYOUT_COSTS_H
#define CASES_DRAFT_LAYOUT_COSTS_H

#include "cases/draft/layout/layout.h"

enum { COST_OF_A_STEP = 30, COST_OUT_OF_THE_QUESTION = 10000 };

typedef struct {
    measure length;
    int cost;
} priced_measure;

// The ways in which the headings so far can announce a length. The caller frees them.
priced_measure *measures_offered(const layout *shape, size_t *count);

// Of one more step, which every cursor has just read, apart from the costs of its measures.
int step_cost(const layout *shape, const layout_step *step, const layout_cursor *cursors,
              size_t cursor_count);

// Of the way in which the layout repeats, or does not.
int repeat_cost(const layout *shape);

#endif
