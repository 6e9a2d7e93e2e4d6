// What an expression can still come to in a case that is only partly filled.
#ifndef CASES_SPEC_GENERATE_PLAN_OUTLOOK_H
#define CASES_SPEC_GENERATE_PLAN_OUTLOOK_H

#include "cases/spec/generate/plan/expressions.h"

typedef struct {
    range total; // Of the finished rows.
    bool is_finished;
} running_sum;

typedef struct {
    const spec_plan *plan;
    const range *box; // For what is not filled yet.
    spec_place *place;
    int depth; // Of the innermost list in hand. With -1 there is no case, and only the box.
    const running_sum *sums;
    const spec_rule *blamed; // The last that ruled something out.

    const quantity *asked;  // Its value in the row in hand,
    const spec_cell *cell;  // which is here if there is a case,
    range candidate;        // is taken to be one of these.
    bool row_is_finished;   // So that words may be compared.
    bool forgives_look_ups; // What they look at is changed afterwards.

    // These are results.
    bool is_silent;     // A subscript left its list.
    bool is_unresolved; // A subscript is not known yet.
    range share;        // What keeps a sum's later rows easy to fill.
} outlook;

static inline outlook outlook_of_box(const spec_plan *plan, const range *box) {
    return (outlook){plan, box, .depth = -1};
}

static inline bool is_in_hand(const outlook *view, const spec_list *list) {
    return view->depth >= 0 && list->depth <= view->depth &&
           view->place->lists[list->depth] == list;
}

range outlook_work_out(outlook *view, const spec_expression *expression);

// A condition comes to zero or one. Most expressions are a constant or a value in hand.
static inline range outlook_range(outlook *view, const spec_expression *expression) {
    if (expression->operation == EXPR_NUMBER)
        return range_at(expression->number);
    if (expression->operation == EXPR_VALUE && view->place &&
        is_in_hand(view, expression->variable->list) && !has_subscripts(expression)) {
        const spec_cell *cell =
            spec_row_at(view->place, expression->variable->list) + expression->variable->slot;
        if (cell == view->cell)
            return view->candidate;
        return cell->number == UNFILLED ? view->box[expression->variable->number]
                                        : range_at(cell->number);
    }
    return outlook_work_out(view, expression);
}

range outlook_length(outlook *view, const spec_list *list);
// The cell that a reference names, filled or not. NULL if that is not known.
spec_cell *outlook_cell(outlook *view, const spec_expression *reference);

size_t sum_number(const spec_plan *plan, const spec_expression *sum);
// How many terms of a sum are still to come after the one in hand.
range outlook_terms_left(outlook *view, const planned_sum *sum);

#endif
