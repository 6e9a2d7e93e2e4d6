// Repairing a case, and drawing parts of it anew.
#include "cases/spec/edit/edit.h"

#include "base/memory.h"
#include "cases/spec/edit/sketch/dropping.h"

enum { ATTEMPTS = 6, MOST_LISTS_TO_DROP_FROM = 32 };

static const case_style AT_RANDOM = {{1, .tests = 1}, COUNTS_RANDOM, WINDOW_WHOLE, SHAPE_RANDOM};

bool spec_repair(const spec_plan *plan, const spec_values *wished, spec_values *out) {
    fill_order order = {
        {{SMALL_SIDE, .tests = 1}, .window = WINDOW_NARROW}, .attempts = 2, .guide = wished->input};
    return fill_case(plan, &order, out, NULL);
}

static bool count_part(void *context, spec_place *place, const quantity *asked, spec_cell *cell) {
    (void)place, (void)asked, (void)cell;
    ++*(size_t *)context;
    return true;
}

size_t spec_count_parts(const spec_plan *plan, const spec_values *values) {
    size_t count = 0;
    each_part(plan, values, count_part, &count);
    return count;
}

typedef struct {
    const spec_redrawing *how;
    size_t part;
} marking;

static bool mark_part(void *context, spec_place *place, const quantity *asked, spec_cell *cell) {
    (void)place;
    marking *job = context;
    const spec_variable *variable =
        asked->variable ? asked->variable : asked->measured->items->variable;
    bool is_meant =
        job->how->variable ? variable == job->how->variable : job->how->parts[job->part];
    job->part++;
    if (is_meant && !(job->how->drops && (asked->is_count || !asked->variable)))
        cell->number = UNFILLED;
    return true;
}

typedef struct {
    const spec_plan *plan;
    const spec_list *list;
    case_axis axis;
    bool *goes;
} finding;

// Takes the list of the first marked part, and marks its rows that have any.
static bool find_marked(void *context, spec_place *place, const quantity *asked, spec_cell *cell) {
    finding *job = context;
    const spec_list *list = repeating_list(asked);
    if (cell->number != UNFILLED)
        return true;
    if (!job->goes && axis_of_list(job->plan, place, list, &job->axis) &&
        job->axis.length <= MOST_BYTES) {
        job->list = list;
        job->goes = tl_allocate(job->axis.length + 1, sizeof(bool));
    }
    if (list == job->list && place->rows[list->depth] == job->axis.place.rows[list->depth]) {
        size_t from_end = place->rows[list->depth]->count - place->row[list->depth];
        if (from_end <= job->axis.length)
            job->goes[job->axis.length - from_end] = true;
    }
    return true;
}

static void drop_marked(const spec_plan *plan, spec_values *sketch) {
    for (int round = 0; round < MOST_LISTS_TO_DROP_FROM; round++) {
        finding job = {plan};
        each_part(plan, sketch, find_marked, &job);
        if (!job.goes)
            return;
        drop_items(&job.axis, job.goes, DROP_FOLLOWING);
        free(job.goes);
    }
}

bool spec_redraw(const spec_plan *plan, const spec_values *parent, const spec_redrawing *how,
                 spec_values *out) {
    spec_values sketch = {0};
    spec_values_copy(plan->spec, &sketch, parent);
    each_part(plan, &sketch, mark_part, &(marking){how});
    if (how->drops)
        drop_marked(plan, &sketch);
    g_autofree range *aims = aims_around(plan, parent);
    fill_order order = {AT_RANDOM, dice_for(how->seed, 0), .aims = aims, .attempts = ATTEMPTS,
                        .guide = sketch.input};
    bool is_made = fill_case(plan, &order, out, NULL);
    spec_values_free(&sketch);
    return is_made;
}
