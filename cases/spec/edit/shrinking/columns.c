#include "cases/spec/edit/shrinking/columns.h"

#include "base/memory.h"
#include "cases/ladder.h"

enum { FINEST_RUNS = 16, LONG_COLUMN = 400, SMALL_NUMBER = 4 };

typedef enum { SCALE_RANK, SCALE_DIVIDE, SCALE_SHIFT, SCALE_CLAMP, SCALE_ROUND } scaling;

int64_t plainest_value(const spec_plan *plan, const quantity *asked) {
    if (asked->palette_count)
        return asked->palette[0];
    range box = plan->box[asked->number];
    return (int64_t)range_nearest(box, member_from(asked, range_nearest(box, 0), 1));
}

// NULL stands for all the numbers that are no counts and no indices.
static bool is_meant(const quantity *meant, const quantity *asked) {
    return meant ? asked == meant : asked->order && is_amount(asked);
}

static int64_t rounded_up(int64_t number) {
    int64_t size = (int64_t)spec_least(magnitude_of(number), INT64_MAX);
    return size ? (number < 0 ? -1 : 1) * ladder_above(size - 1) : 0;
}

static int64_t scaled(int64_t number, scaling how, int64_t by) {
    if (how == SCALE_DIVIDE) // A small number is likely to be of another scale, and stays.
        return magnitude_of(number) <= MAX(by, SMALL_NUMBER) ? number : number / by;
    if (how == SCALE_SHIFT)
        return (int64_t)range_nearest((range){INT64_MIN, INT64_MAX}, (spec_number)number - by);
    return how == SCALE_CLAMP ? CLAMP(number, -by, by) : rounded_up(number);
}

static bool offer_scaled(value_descent *descent, const quantity *meant, scaling how, int64_t by) {
    const spec_plan *plan = descent->plan;
    spec_values *sketch = begin_sketch(descent);
    g_autofree cell_list *columns = tl_allocate(plan->quantity_count, sizeof *columns);
    size_t count = 0;
    for (size_t i = 0; i < plan->spec->variable_count; i++)
        if (is_meant(meant, &plan->quantities[i]))
            columns[count++] = cells_of(plan, sketch, &plan->quantities[i]);
    if (how == SCALE_RANK)
        rank_numbers(columns, count, by);
    for (size_t i = 0; i < count; i++) {
        for (size_t at = 0; how != SCALE_RANK && at < columns[i].count; at++)
            columns[i].cells[at]->number = scaled(columns[i].cells[at]->number, how, by);
        cell_list_free(&columns[i]);
    }
    return offer_sketch(descent);
}

// The range of the numbers, which is empty if there are none, and how many variables have any.
static range range_now(const value_descent *descent, const quantity *meant, size_t *variables) {
    const spec_plan *plan = descent->plan;
    range seen = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < plan->spec->variable_count; i++) {
        if (!is_meant(meant, &plan->quantities[i]))
            continue;
        g_auto(cell_list) column = cells_of(plan, descent->best, &plan->quantities[i]);
        *variables += column.count > 0;
        for (size_t at = 0; at < column.count; at++)
            seen = (range){spec_least(seen.low, column.cells[at]->number),
                           spec_most(seen.high, column.cells[at]->number)};
    }
    return seen;
}

static int64_t size_now(const value_descent *descent, const quantity *meant) {
    return (int64_t)spec_least(range_absolute(range_now(descent, meant, &(size_t){0})).high,
                               INT64_MAX);
}

static void scale(value_descent *descent, const quantity *meant) {
    size_t variables = 0;
    range seen = range_now(descent, meant, &variables);
    if (variables < (meant ? 1 : 2) || range_absolute(seen).high <= 1)
        return;
    offer_scaled(descent, meant, SCALE_RANK, seen.low > 0);
    seen = range_now(descent, meant, &variables);
    if (seen.low > 1 && seen.low < seen.high)
        offer_scaled(descent, meant, SCALE_SHIFT, (int64_t)seen.low - 1);
    static const int64_t divisors[] = {1000000, 1000, 10, 2};
    for (size_t i = 0; i < COUNT_OF(divisors); i++)
        while (size_now(descent, meant) > 4 * divisors[i] &&
               offer_scaled(descent, meant, SCALE_DIVIDE, divisors[i]))
            continue;
    if (!meant)
        return;
    offer_scaled(descent, meant, SCALE_ROUND, 0);
    if (!meant->list->parent)
        return;
    int64_t low = 0, high = size_now(descent, meant), middle = 0;
    while (high > 10 && ladder_between(low, high, &middle) && descent_goes_on(descent))
        *(offer_scaled(descent, meant, SCALE_CLAMP, middle) ? &high : &low) = middle;
}

void shrink_scales(value_descent *descent) {
    const spec_plan *plan = descent->plan;
    scale(descent, NULL);
    for (size_t i = 0; i < plan->spec->variable_count && descent_goes_on(descent); i++)
        if (is_meant(NULL, &plan->quantities[i]))
            scale(descent, &plan->quantities[i]);
}

typedef struct {
    value_descent *descent;
    const quantity *asked;
} column_job;

// NOLINTNEXTLINE(readability-non-const-parameter): it is a run_offer.
static bool offer_plain_run(void *context, size_t first, size_t length, size_t *count) {
    const column_job *job = context;
    const spec_plan *plan = job->descent->plan;
    if (*count > LONG_COLUMN && length < *count / FINEST_RUNS)
        return false;
    g_auto(cell_list) column = cells_of(plan, begin_sketch(job->descent), job->asked);
    int64_t plainest = plainest_value(plan, job->asked);
    bool changes = false;
    for (size_t at = first; at < first + length && at < column.count; at++) {
        int64_t *value = &column.cells[at]->number;
        if (*value != plainest && !is_marker(job->asked, *value)) {
            *value = plainest;
            changes = true;
        }
    }
    return changes && offer_sketch(job->descent);
}

// A graph or a permutation is not made plainer by that, only different.
void shrink_runs(value_descent *descent, bool is_thorough) {
    const spec_plan *plan = descent->plan;
    for (size_t i = 0; i < plan->spec->variable_count; i++) {
        column_job job = {descent, &plan->quantities[i]};
        if (!job.asked->order || job.asked->is_count || job.asked->is_choice ||
            (job.asked->indexes && job.asked->constraints.count))
            continue;
        g_auto(cell_list) column = cells_of(plan, descent->best, job.asked);
        offer_runs(descent, column.count, is_thorough, offer_plain_run, &job);
    }
}
