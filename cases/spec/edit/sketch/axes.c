#include "cases/spec/edit/sketch/axes.h"

#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/roles.h"

static const quantity *equal_count(const spec_plan *plan, const heed *heeded) {
    return heeded->is_lower && heeded->is_upper
               ? count_behind(plan, heeded->limit, &(spec_number){0})
               : NULL;
}

const quantity *leading_count(const spec_plan *plan, const quantity *count) {
    for (size_t i = 0; count && i < count->heed_count; i++) {
        const quantity *equal = equal_count(plan, &count->heeds[i]);
        if (equal && equal->order < count->order && list_is_within(count->list, equal->list))
            return leading_count(plan, equal);
    }
    return count;
}

const quantity *count_of_list(const spec_plan *plan, const spec_list *list) {
    const quantity *own = length_quantity(plan, list);
    if (own->is_count || !list->length)
        return own->is_count ? leading_count(plan, own) : NULL;
    if (expression_has(list->length, EXPR_INDEX))
        return NULL;
    return leading_count(plan, count_behind(plan, list->length, &(spec_number){0}));
}

const spec_list *repeating_list(const quantity *asked) {
    const spec_list *list = asked->list;
    while (list->kind == LIST_ALTERNATIVE)
        list = list->parent;
    return list;
}

// With |grid_i| = |grid_1|, all rows have one axis.
static const spec_list *home_of(const spec_plan *plan, const quantity *count) {
    for (size_t i = 0; i < count->heed_count; i++)
        if (equal_count(plan, &count->heeds[i]) == count && count->anchor->parent)
            return count->anchor->parent;
    return count->list;
}

static bool stop(void *context, spec_place *place) {
    (void)place;
    return (*(size_t *)context)-- > 0;
}

static bool measure_axis(case_axis *axis) {
    spec_place first = axis->place;
    const quantity *count = axis->count;
    if (spec_each_row(&first, axis->home, count->list, stop, &(size_t){0}))
        return false;
    spec_number length = number_held(count, spec_row_at(&first, count->list) + count->slot);
    axis->length = (size_t)spec_most(length, 0);
    return true;
}

bool find_axis(const spec_plan *plan, const spec_values *values, const quantity *count,
               size_t occurrence, case_axis *out) {
    *out = (case_axis){plan, count, home_of(plan, count), spec_place_of(plan->spec, values)};
    return !spec_each_row(&out->place, plan->spec->lists[0], out->home, stop, &occurrence) &&
           measure_axis(out);
}

bool axis_of_list(const spec_plan *plan, const spec_place *place, const spec_list *list,
                  case_axis *out) {
    const quantity *count = list->parent ? count_of_list(plan, list) : NULL;
    if (!count)
        return false;
    *out = (case_axis){plan, count, home_of(plan, count), *place};
    return list_is_within(list->parent, out->home) && measure_axis(out);
}

bool is_index_on(const case_axis *axis, const quantity *asked) {
    return asked->indexes && leading_count(axis->plan, asked->indexes) == axis->count &&
           list_is_within(asked->list, axis->home);
}

void each_follower(case_axis *axis, follower_visit *visit, void *context) {
    const spec_plan *plan = axis->plan;
    for (size_t number = plan->spec->list_count - 1; number > 0; number--) {
        const spec_list *list = plan->spec->lists[number];
        bool is_as_long = count_of_list(plan, list) == axis->count;
        if (!list_is_within(list->parent, axis->home) ||
            (!is_as_long && (!axis->length || !expression_mentions(list->length, axis->count))))
            continue;
        g_auto(cell_list) lists =
            cells_below(&axis->place, axis->home, length_quantity(plan, list));
        for (size_t i = 0; i < lists.count; i++) {
            spec_rows *rows = lists.cells[i]->rows;
            if (is_as_long)
                visit(context, &(follower){list, rows, (int64_t)(rows->count - axis->length), 1});
            else if (rows->count && rows->count % axis->length == 0)
                visit(context, &(follower){list, rows, 0, rows->count / axis->length});
        }
    }
}

void change_count(case_axis *axis, int64_t by) {
    const spec_plan *plan = axis->plan;
    for (size_t i = 0; i < plan->sizes.count; i++) {
        const quantity *count = &plan->quantities[plan->sizes.items[i]];
        if (!count->variable || leading_count(plan, count) != axis->count)
            continue;
        g_auto(cell_list) column = cells_below(&axis->place, axis->home, count);
        for (size_t at = 0; at < column.count; at++)
            column.cells[at]->number =
                (int64_t)spec_least((spec_number)column.cells[at]->number + by, INT64_MAX);
    }
}

typedef struct {
    spec_values *sketch;
    size_t first, count;
    bool is_fresh;
} insertion;

static void insert_rows(void *context, const follower *along) {
    const insertion *job = context;
    size_t added = job->count * along->each, width = along->list->width, old = along->rows->count;
    spec_number end = (spec_number)(job->first + job->count) * along->each + along->skipped;
    size_t at = (size_t)range_nearest((range){0, old}, end);
    spec_rows *longer = spec_rows_make(job->sketch, along->list, old + added);
    for (size_t row = 0; row < longer->count; row++) {
        bool is_new = row >= at && row < at + added;
        bool is_drawn = is_new && (job->is_fresh || row < added);
        for (size_t slot = 0; slot < width; slot++)
            longer->cells[row * width + slot] =
                is_drawn ? (spec_cell){UNFILLED}
                         : along->rows->cells[(row < at ? row : row - added) * width + slot];
    }
    *along->rows = *longer;
}

void insert_items(case_axis *axis, spec_values *sketch, size_t first, size_t count, bool is_fresh) {
    change_count(axis, (int64_t)count);
    each_follower(axis, insert_rows, &(insertion){sketch, first, count, is_fresh});
}
