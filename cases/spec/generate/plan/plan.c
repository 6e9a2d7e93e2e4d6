#include "cases/spec/generate/plan/plan.h"

#include "base/memory.h"

#include <string.h>

void *plan_keep(spec_plan *plan, size_t count, size_t size) {
    void *memory = tl_allocate(count + 1, size);
    g_ptr_array_add(plan->memory, memory);
    return memory;
}

void *plan_lengthen(spec_plan *plan, void *array, size_t count, size_t size) {
    if (count & (count - 1)) // It is full at each power of two.
        return array;
    void *longer = plan_keep(plan, 2 * count, size);
    return count ? memcpy(longer, array, count * size) : longer;
}

void plan_note(spec_plan *plan, number_list *list, size_t number) {
    if (list->count && list->items[list->count - 1] == number)
        return;
    list->items = plan_lengthen(plan, list->items, list->count, sizeof *list->items);
    list->items[list->count++] = number;
}

spec_number member_from(const quantity *asked, spec_number number, int direction) {
    size_t count = asked->member_count;
    for (size_t i = 0; i < count; i++) {
        range members = asked->members[direction > 0 ? i : count - 1 - i];
        if (direction > 0 ? number <= members.high : number >= members.low)
            return range_nearest(members, number);
    }
    return count ? direction * (SPEC_HUGE + 1) : number;
}

static int by_low_end(const void *one, const void *other) {
    spec_number first = ((const range *)one)->low, second = ((const range *)other)->low;
    return (first > second) - (first < second);
}

// Sorts them, and joins those that touch.
static size_t tidy_ranges(range *ranges, size_t count) {
    qsort(ranges, count, sizeof *ranges, by_low_end);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept && ranges[i].low <= ranges[kept - 1].high + 1)
            ranges[kept - 1].high = spec_most(ranges[kept - 1].high, ranges[i].high);
        else if (!range_is_empty(ranges[i]))
            ranges[kept++] = ranges[i];
    return kept;
}

void quantity_restrict(spec_plan *plan, quantity *asked, range *members, size_t count) {
    range all = EVERYTHING;
    const range *old = asked->member_count ? asked->members : &all;
    size_t old_count = MAX(asked->member_count, 1), kept = 0;
    count = tidy_ranges(members, count);
    range *common = plan_keep(plan, old_count + count, sizeof *common);
    for (size_t i = 0, j = 0; i < old_count && j < count;) {
        common[kept] = range_meet(old[i], members[j]);
        kept += !range_is_empty(common[kept]);
        *(old[i].high < members[j].high ? &i : &j) += 1;
    }
    asked->members = common;
    asked->member_count = kept;
    range *box = &plan->box[asked->number];
    *box = kept ? range_meet(*box, (range){common[0].low, common[kept - 1].high}) : (range){1, 0};
}
