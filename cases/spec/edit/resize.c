// Making a case of the same kind at another size.
#include "cases/spec/edit/edit.h"

#include "base/memory.h"
#include "cases/spec/edit/sketch/edges.h"
#include "cases/spec/model/evaluate.h"

enum { ATTEMPTS = 6, LEAST_KEPT_COUNT = 3, LONGEST_PERIOD = 8 };

// How one variable runs along one list.
typedef enum {
    RUN_IRREGULAR,
    RUN_PERIODIC,
    RUN_EVEN, // By one step throughout.
    RUN_RISING,
    RUN_FALLING,
    RUN_MIRRORED,
} run_kind;

typedef struct {
    const spec_plan *plan;
    spec_number from, to; // The greatest count, before and after.
    range *aims;
    spec_values *sketch;
    spec_place place;
    case_style style;
} resizing;

static spec_number scaled_count(const resizing *job, const quantity *count, spec_number old) {
    if (count->counts_tests && old < job->from)
        return spec_least(old, job->to);
    spec_number kept = spec_least(old, spec_least(job->to, LEAST_KEPT_COUNT));
    spec_number wished = spec_most(kept, (spec_multiply(old, job->to) + job->from / 2) / job->from);
    return range_nearest(job->plan->box[count->number], wished);
}

static void aim_counts(resizing *job, const spec_values *model) {
    for (size_t i = 0; i < job->plan->sizes.count; i++) {
        const quantity *count = &job->plan->quantities[job->plan->sizes.items[i]];
        g_auto(cell_list) column = cells_of(job->plan, model, count);
        spec_number total = 0;
        for (size_t at = 0; at < column.count; at++)
            total += number_held(count, column.cells[at]);
        job->aims[count->number].high = scaled_count(job, count, total / MAX(column.count, 1));
    }
}

static void fit_size(resizing *job, const spec_values *model) {
    spec_number low = 1, high = job->to;
    for (; low < high; job->to = (low + high + 1) / 2) {
        aim_counts(job, model);
        if (sizes_fit_together(job->plan, job->aims))
            low = job->to;
        else
            high = job->to - 1;
    }
    aim_counts(job, model);
}

static spec_number value_at(const spec_rows *rows, const quantity *column, size_t row) {
    return rows->cells[row * column->list->width + column->slot].number;
}

static size_t stretched_row(size_t row, size_t count, const spec_rows *old) {
    return (2 * row + 1) * old->count / (2 * count);
}

static run_kind kind_of_run(const spec_rows *rows, const quantity *column, size_t *period) {
    size_t count = rows->count, rises = 0, falls = 0, even = 0, mirrored = 0;
    for (size_t row = 1; row < count; row++) {
        spec_number step = value_at(rows, column, row) - value_at(rows, column, row - 1);
        rises += step > 0;
        falls += step < 0;
        even += step == value_at(rows, column, 1) - value_at(rows, column, 0);
        mirrored += value_at(rows, column, row) == value_at(rows, column, count - 1 - row);
    }
    for (*period = 1; *period <= LONGEST_PERIOD && (*period == 1 || 2 * *period <= count);
         ++*period) {
        size_t row = *period;
        while (row < count && value_at(rows, column, row) == value_at(rows, column, row - *period))
            row++;
        if (row >= count)
            return RUN_PERIODIC;
    }
    if (count > 2 && even == count - 1 && (column->indexes || is_amount(column)))
        return RUN_EVEN;
    if (count > 2 && (!rises || !falls))
        return falls ? RUN_FALLING : RUN_RISING;
    return mirrored == count - 1 ? RUN_MIRRORED : RUN_IRREGULAR;
}

// The first index stays the first, and the last the last.
static spec_number scaled_index(const resizing *job, const quantity *index, spec_number old) {
    if (old <= 1)
        return old;
    bool is_from_zero = job->plan->box[index->number].low < 1;
    return scaled_count(job, index->indexes, old + is_from_zero) - is_from_zero;
}

// It keeps its step, and its lowest value. False if the bounds have no room for that.
static bool go_on_evenly(const resizing *job, const quantity *column, const spec_rows *old,
                         size_t row, size_t count, spec_number *value) {
    spec_number step = value_at(old, column, 1) - value_at(old, column, 0);
    spec_number lowest = value_at(old, column, step < 0 ? old->count - 1 : 0);
    *value = lowest + magnitude_of(step) * (step < 0 ? count - 1 - row : row);
    return lowest + magnitude_of(step) * (count - 1) <= job->plan->box[column->number].high;
}

static spec_number value_for(const resizing *job, const quantity *column, const spec_rows *old,
                             run_kind kind, size_t period, size_t row, size_t count) {
    bool is_grid = column->list != column->anchor && column->palette;
    spec_number value = 0;
    if (kind == RUN_EVEN && go_on_evenly(job, column, old, row, count, &value))
        return value;
    bool is_drawn = kind == RUN_IRREGULAR && !is_grid;
    if (is_drawn && (row >= old->count || column->indexes))
        return UNFILLED;
    size_t from = is_drawn ? row : stretched_row(row, count, old);
    value = value_at(old, column, kind == RUN_PERIODIC ? row % period : from);
    return column->indexes ? scaled_index(job, column, value) : value;
}

// What rules tie together is drawn anew, in the order that it had.
static void resize_column(resizing *job, const quantity *column, const spec_rows *old,
                          spec_rows *rows) {
    size_t period = 1;
    run_kind kind = kind_of_run(old, column, &period);
    bool is_tied = column->constraints.count || column->stride;
    if (column->constraints.count && kind >= RUN_EVEN && kind <= RUN_FALLING)
        job->style.shape = value_at(old, column, old->count - 1) < value_at(old, column, 0)
                               ? SHAPE_DESCENDING
                               : SHAPE_ASCENDING;
    for (size_t row = 0; row < rows->count; row++) {
        spec_number value =
            is_tied ? UNFILLED : value_for(job, column, old, kind, period, row, rows->count);
        rows->cells[row * column->list->width + column->slot].number =
            (int64_t)range_nearest((range){INT64_MIN, INT64_MAX}, value);
    }
}

static spec_rows *resize_rows(resizing *job, const spec_list *list, const spec_rows *old,
                              size_t count);

static void resize_inner(resizing *job, const spec_list *inner, spec_cell *row) {
    const spec_rows *old = row[inner->slot].rows;
    const quantity *own = length_quantity(job->plan, inner);
    spec_number count = (spec_number)old->count;
    if (inner->kind == LIST_LONG_NUMBER)
        return;
    if (own->is_count)
        count = scaled_count(job, own, count);
    else if (inner->length && spec_evaluate(inner->length, &job->place, &count))
        count = 0;
    count = range_nearest((range){0, old->count ? MOST_BYTES : 0}, count);
    row[inner->slot].rows = resize_rows(job, inner, old, (size_t)count);
}

static void resize_item(resizing *job, const spec_item *item, spec_cell *row) {
    if (item->variable) {
        const quantity *asked = quantity_of(job->plan, item->variable);
        int64_t *value = &row[asked->slot].number;
        if (asked->is_count || asked->indexes)
            *value = (int64_t)(asked->is_count ? scaled_count : scaled_index)(job, asked, *value);
    }
    if (item->kind == ITEM_LIST)
        resize_inner(job, item->list, row);
    for (size_t i = 0; i < item->alternative_count; i++)
        resize_inner(job, item->alternatives[i], row);
}

// Rows are stretched over the new ones. Then each variable that can follows its own run.
static spec_rows *resize_rows(resizing *job, const spec_list *list, const spec_rows *old,
                              size_t count) {
    spec_rows *rows = spec_rows_make(job->sketch, list, count);
    const spec_item *end = list->items + list->item_count;
    job->place.lists[list->depth] = list;
    job->place.rows[list->depth] = rows;
    for (size_t row = 0; row < count; row++) {
        size_t from = list->kind == LIST_BLOCK ? row % old->count : stretched_row(row, count, old);
        spec_cell *cells = rows->cells + row * list->width;
        job->place.row[list->depth] = row;
        for (size_t slot = 0; slot < list->width; slot++)
            cells[slot] = old->cells[from * list->width + slot];
        for (const spec_item *item = list->items; item < end; item++)
            resize_item(job, item, cells);
    }
    for (const spec_item *item = list->items; item < end && count && list->parent; item++)
        if (item->kind == ITEM_VALUE && !quantity_of(job->plan, item->variable)->is_count)
            resize_column(job, quantity_of(job->plan, item->variable), old, rows);
    return rows;
}

static network_shape shape_of_graph(const sketched_graph *graph) {
    g_autofree size_t *degrees = tl_allocate(graph->vertices, sizeof *degrees);
    size_t highest = 0, edges = graph->ends[0].count;
    for (size_t i = 0; i < 2 * edges; i++) {
        size_t degree = ++degrees[end_of_edge(graph, i / 2, i % 2)];
        highest = MAX(highest, degree);
    }
    if (highest <= 2)
        return NETWORK_PATH;
    return 2 * highest > edges + 1 ? NETWORK_STAR : NETWORK_RANDOM;
}

static void find_network(resizing *job, const spec_values *model) {
    for (size_t i = 0; i < job->plan->sizes.count; i++) {
        case_axis axis;
        g_auto(sketched_graph) graph = {0};
        if (find_axis(job->plan, model, &job->plan->quantities[job->plan->sizes.items[i]], 0,
                      &axis) &&
            graph_on_axis(&axis, true, &graph))
            job->style.network = shape_of_graph(&graph);
    }
}

bool spec_resize(const spec_plan *plan, const spec_values *model, uint64_t size, spec_values *out) {
    spec_values sketch = {0};
    g_autofree range *aims = aims_around(plan, model);
    resizing job = {plan, MAX(spec_extent_of(plan, model).size, 1), MAX(size, 1), aims, &sketch};
    job.style = (case_style){{size, .tests = 1}, COUNTS_MOST, WINDOW_WHOLE, SHAPE_RANDOM};
    fit_size(&job, model);
    find_network(&job, model);
    for (size_t i = 0; i < plan->spec->variable_count; i++)
        if (is_amount(&plan->quantities[i]) &&
            (plan->quantities[i].stride || plan->quantities[i].constraints.count))
            aims[i].high = spec_most(aims[i].high, spec_add(aims[i].low, 2 * job.to));
    sketch.input = resize_rows(&job, plan->spec->lists[0], model->input, 1);
    fill_order order = {job.style, dice_for(size, 2), .aims = aims, .attempts = ATTEMPTS,
                        .guide = sketch.input};
    bool is_made = fill_case(plan, &order, out, NULL);
    spec_values_free(&sketch);
    return is_made;
}
