#include "cases/spec/generate/plan/sizes.h"

#include "base/memory.h"
#include "cases/spec/generate/plan/expressions.h"
#include "cases/spec/generate/plan/outlook.h"

#include <string.h>

enum { SMALL_BYTES = 3000, USUAL_LONG_NUMBER = 128, MOST_UNCOUNTED_BLOCKS = 100 };

typedef struct {
    const spec_plan *plan;
    size_wish wish;
    range *aims;
    range *points; // A box in which each count is at its aim.
} fitting;

static spec_number bytes_of_value(const spec_plan *plan, const spec_variable *variable) {
    range box = plan->box[variable->number];
    if (variable->type == TYPE_CHARACTER)
        return (box.high < 128 ? 1 : 3) + (variable->list->kind < LIST_WORD);
    spec_number bytes = 2 + (box.low < 0) + (variable->type != TYPE_INTEGER);
    for (spec_number left = range_absolute(box).high; left >= 10; left /= 10)
        bytes++;
    return bytes;
}

static spec_number bytes_of_row(outlook *view, const spec_list *list) {
    spec_number bytes = list->kind < LIST_WORD;
    for (const spec_item *item = list->items; item < list->items + list->item_count; item++) {
        spec_number more = 0;
        if (item->kind == ITEM_VALUE)
            more = bytes_of_value(view->plan, item->variable);
        else if (item->kind == ITEM_TOKEN)
            more = (spec_number)strlen(item->token);
        else if (item->kind == ITEM_LIST && item->list->kind == LIST_LONG_NUMBER)
            more = USUAL_LONG_NUMBER;
        else if (item->kind == ITEM_LIST)
            more = spec_multiply(outlook_length(view, item->list).high,
                                 bytes_of_row(view, item->list) - (item->list->kind < LIST_WORD));
        for (size_t i = 0; i < item->alternative_count; i++)
            more = spec_most(more, bytes_of_row(view, item->alternatives[i]));
        bytes = spec_add(bytes, more);
    }
    return bytes;
}

// Earlier counts may force it above its aim, as N does M in a connected graph, or keep it below.
static spec_number point_of(const fitting *fit, outlook *view, const quantity *count) {
    spec_number point = range_nearest(fit->plan->box[count->number], fit->aims[count->number].high);
    for (const heed *heeded = count->heeds; heeded < count->heeds + count->live_count; heeded++) {
        if (!heeded->limit)
            continue;
        range limit = outlook_range(view, heeded->limit);
        point = heeded->is_upper ? spec_least(point, limit.high - heeded->gap) : point;
        point = heeded->is_lower ? spec_most(point, limit.low + heeded->gap) : point;
    }
    return point;
}

static bool fits(const fitting *fit) {
    const spec_plan *plan = fit->plan;
    memcpy(fit->points, plan->box, plan->quantity_count * sizeof(range));
    outlook view = outlook_of_box(plan, fit->points);
    for (size_t i = 0; i < plan->sizes.count; i++)
        fit->points[plan->sizes.items[i]] =
            range_at(point_of(fit, &view, &plan->quantities[plan->sizes.items[i]]));
    for (size_t i = 0; i < plan->condition_count; i++) {
        const spec_expression *test = plan->conditions[i].test;
        if (is_ordering(test) && test->operands[1]->operation == EXPR_NUMBER &&
            test->operands[0]->operation >= EXPR_SUM &&
            outlook_range(&view, test->operands[0]).low >
                test->operands[1]->number - (test->operation == EXPR_LESS))
            return false;
    }
    return bytes_of_row(&view, plan->spec->lists[0]) <= (spec_number)fit->wish.bytes;
}

// Where a statement does not say how many blocks there are, a judge has few. To fill ten megabytes
// with them would blame a right program for being slow.
static spec_number greatest_aim(const spec_plan *plan, const quantity *count) {
    bool is_block = count->measured && count->measured->kind == LIST_BLOCK;
    return is_block && plan->box[count->number].high == LONGEST_LIST ? MOST_UNCOUNTED_BLOCKS
                                                                     : SPEC_HUGE;
}

// NULL stands for all but those that are settled first.
static void set_aims(const fitting *fit, const quantity *only, spec_number side) {
    for (size_t i = 0; i < fit->plan->sizes.count; i++) {
        const quantity *count = &fit->plan->quantities[fit->plan->sizes.items[i]];
        if (only ? count == only : !count->counts_tests && count != fit->wish.stretched)
            fit->aims[count->number].high = spec_least(side, greatest_aim(fit->plan, count));
    }
}

static spec_number raise_aims(const fitting *fit, const quantity *only, spec_number low) {
    spec_number high = fit->wish.side;
    for (spec_number middle = high; low < high; middle = (low + high + 1) / 2) {
        set_aims(fit, only, middle);
        if (fits(fit))
            low = middle;
        else
            high = middle - 1;
    }
    set_aims(fit, only, low);
    return low;
}

// Returns how large the ordinary counts can all be at once.
static uint64_t fit_aims(const spec_plan *plan, size_wish wish, range *aims) {
    g_autofree range *points = tl_allocate(plan->quantity_count, sizeof *points);
    fitting fit = {plan, wish, aims, points};
    for (size_t i = 0; i < plan->sizes.count; i++)
        aims[plan->sizes.items[i]].high =
            plan->quantities[plan->sizes.items[i]].counts_tests ? wish.tests : 1;
    if (wish.stretched)
        raise_aims(&fit, wish.stretched, 1);
    spec_number common = raise_aims(&fit, NULL, 1);
    for (size_t i = 0; i < plan->sizes.count && common < (spec_number)wish.side; i++) {
        const quantity *count = &plan->quantities[plan->sizes.items[i]];
        if (!count->counts_tests && count != wish.stretched)
            raise_aims(&fit, count, common);
    }
    return (uint64_t)common;
}

void sizes_fit(const spec_plan *plan, size_wish wish, range *aims) {
    fit_aims(plan, wish, aims);
}

bool sizes_fit_together(const spec_plan *plan, range *aims) {
    g_autofree range *points = tl_allocate(plan->quantity_count, sizeof *points);
    return fits(&(fitting){plan, {.bytes = MOST_BYTES}, aims, points});
}

void plan_sides(spec_plan *plan) {
    g_autofree range *aims = tl_allocate(plan->quantity_count, sizeof *aims);
    plan->modest_side = fit_aims(plan, (size_wish){MEDIUM_SIDE, SMALL_BYTES, .tests = 1}, aims);
    plan->small_side = MIN(plan->modest_side, SMALL_SIDE);
    plan->medium_side = fit_aims(plan, (size_wish){MEDIUM_SIDE, MEDIUM_BYTES, .tests = 1}, aims);
}
