#include "cases/spec/generate/plan/extent.h"

#include "base/memory.h"
#include "cases/spec/generate/plan/sizes.h"

typedef struct {
    const quantity *asked;
    spec_number most;
} measuring;

static bool measure(void *context, spec_place *place) {
    measuring *so_far = context;
    const quantity *asked = so_far->asked;
    spec_cell cell = spec_row_at(place, asked->list)[asked->slot];
    spec_number size = asked->variable ? magnitude_of(cell.number) : (spec_number)cell.rows->count;
    if (is_long_number(asked))
        size = range_absolute(range_of_digits(cell.rows)).low;
    so_far->most = spec_most(so_far->most, size);
    return true;
}

static void widen(spec_extent *extent, const quantity *asked, spec_number most) {
    uint64_t *side = asked->is_count ? &extent->size : &extent->magnitude;
    spec_number unit = unit_of(asked);
    *side = (uint64_t)range_nearest((range){*side, UINT64_MAX}, (most + unit - 1) / unit);
}

spec_extent spec_extent_of(const spec_plan *plan, const spec_values *values) {
    spec_extent extent = {0};
    spec_place place = spec_place_of(plan->spec, values);
    for (size_t i = 0; i < plan->chosen.count; i++) {
        measuring so_far = {&plan->quantities[plan->chosen.items[i]]};
        if (!so_far.asked->is_count && !is_amount(so_far.asked))
            continue;
        spec_each_row(&place, plan->spec->lists[0], so_far.asked->list, measure, &so_far);
        widen(&extent, so_far.asked, so_far.most);
    }
    return extent;
}

spec_extent spec_full_extent(const spec_plan *plan) {
    spec_extent extent = {0};
    g_autofree range *aims = tl_allocate(plan->quantity_count, sizeof *aims);
    for (size_t i = 0; i < plan->chosen.count; i++) {
        const quantity *asked = &plan->quantities[plan->chosen.items[i]];
        range box = plan->box[asked->number];
        if (is_amount(asked))
            widen(&extent, asked, range_absolute(box).high);
        if (!asked->is_count)
            continue;
        sizes_fit(plan, (size_wish){ANY_SIDE, MOST_BYTES, asked, 1}, aims);
        widen(&extent, asked, range_nearest(box, aims[asked->number].high));
    }
    return extent;
}
