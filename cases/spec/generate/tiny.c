// A level is every input within some limits. Each level raises one limit of the one before: that of
// a count, or that of all other values. A limit whose level would be too large stays where it was.
#include "cases/spec/generate/tiny.h"

#include "base/memory.h"
#include "cases/spec/generate/fill/fill.h"
#include "cases/spec/generate/plan/narrowing.h"

#include <string.h>

enum {
    MOST_CASES = 50000,
    STEPS_A_LEVEL = 300000,
    STEPS_IN_ALL = 1500000,
    STEPS_TO_SET_UP = 2000,
    WHOLE_SET = 5, // A set of so many is never limited.
};

typedef struct {
    range *limits, *box; // The box is what follows from them.
    size_t end;          // How many cases it and those before it have.
} level;

// There is an axis for each count, and a last one for the other values.
typedef struct {
    spec_number reach;
    bool is_closed;
} axis;

struct tiny_cases {
    GMutex lock;
    GArray *levels;
    GArray *choices, *ends; // The tapes, one after another, and where each ends.
    axis *axes;
    size_t turn;
    int64_t steps;
    bool is_complete;
};

static void level_clear(void *old) {
    free(((level *)old)->limits);
    free(((level *)old)->box);
}

tiny_cases *tiny_cases_make(void) {
    tiny_cases *tiny = tl_allocate(1, sizeof *tiny);
    g_mutex_init(&tiny->lock);
    tiny->levels = g_array_new(false, false, sizeof(level));
    g_array_set_clear_func(tiny->levels, level_clear);
    tiny->choices = g_array_new(false, false, sizeof(int64_t));
    tiny->ends = g_array_new(false, false, sizeof(guint));
    tiny->steps = STEPS_IN_ALL;
    return tiny;
}

void tiny_cases_free(tiny_cases *tiny) {
    g_mutex_clear(&tiny->lock);
    g_array_unref(tiny->levels);
    g_array_unref(tiny->choices);
    g_array_unref(tiny->ends);
    free(tiny->axes);
    free(tiny);
}

static const level *last_level(const tiny_cases *tiny) {
    return tiny->levels->len ? &g_array_index(tiny->levels, level, tiny->levels->len - 1) : NULL;
}

static range limit_of_value(const quantity *asked, range box, spec_number width) {
    if (asked->indexes || asked->is_choice || range_is_empty(box) ||
        (asked->palette && asked->palette_count <= WHOLE_SET) || asked->marker_count)
        return box;
    if (!asked->member_count)
        return range_simplest(box, width);
    bool has_letters = is_of_type(asked, TYPE_CHARACTER) && member_from(asked, 'a', 1) == 'a';
    spec_number start = range_nearest(box, has_letters ? 'a' : 0);
    range limit = range_at(member_from(asked, start, 1));
    for (spec_number taken = 1; taken < width; taken++) {
        bool goes_up = limit.high < box.high &&
                       (has_letters || limit.low == box.low || limit.high <= -limit.low);
        if (goes_up)
            limit.high = member_from(asked, limit.high + 1, 1);
        else if (limit.low > box.low)
            limit.low = member_from(asked, limit.low - 1, -1);
    }
    return limit;
}

static range *limits_now(const spec_plan *plan) {
    range *limits = tl_allocate(plan->quantity_count, sizeof *limits);
    memcpy(limits, plan->box, plan->quantity_count * sizeof *limits);
    const axis *counts = plan->tiny->axes, *values = counts + plan->sizes.count;
    for (size_t i = 0; i < plan->chosen.count; i++) {
        const quantity *asked = &plan->quantities[plan->chosen.items[i]];
        range *limit = &limits[asked->number];
        if (!asked->is_count)
            *limit = limit_of_value(asked, *limit, values->reach);
        else if (!asked->is_tied)
            limit->high = spec_least(limit->high, spec_most(limit->low, 1) + counts->reach);
        counts += asked->is_count;
    }
    return limits;
}

static bool is_new(const choice_tape *tape, const level *before) {
    for (size_t i = 0; before && i < tape->count; i++)
        if (!range_holds(before->limits[tape->chosen[i]->number], tape->values[i]))
            return true;
    return !before;
}

static bool advance(choice_tape *tape) {
    while (tape->count && tape->values[tape->count - 1] >= tape->highs[tape->count - 1])
        tape->count--;
    if (!tape->count)
        return false;
    tape->values[tape->count - 1]++;
    tape->given = tape->count;
    tape->count = 0;
    return true;
}

static bool list_cases(const spec_plan *plan, const range *box) {
    tiny_cases *tiny = plan->tiny;
    int64_t steps = MIN(tiny->steps, STEPS_A_LEVEL);
    choice_tape tape = {.steps = steps};
    fill_order order = {.tape = &tape, .box = box, .aims = box};
    spec_values values = {0};
    do {
        if (fill_case(plan, &order, &values, NULL) && is_new(&tape, last_level(tiny))) {
            g_array_append_vals(tiny->choices, tape.values, (guint)tape.count);
            g_array_append_val(tiny->ends, tiny->choices->len);
        }
        tape.gave_up |= --tape.steps <= 0 || tiny->ends->len > MOST_CASES;
    } while (!tape.gave_up && advance(&tape));
    spec_values_free(&values);
    tiny->steps -= steps - tape.steps + STEPS_TO_SET_UP;
    return !tape.gave_up;
}

// False if it is too large, or no wider than the last.
static bool add_level(const spec_plan *plan) {
    tiny_cases *tiny = plan->tiny;
    size_t size = plan->quantity_count * sizeof(range);
    level next = {limits_now(plan), tl_allocate(1, size)};
    guint cases = tiny->ends->len, choices = tiny->choices->len;
    if (!last_level(tiny) || memcmp(last_level(tiny)->limits, next.limits, size) != 0) {
        box_narrow(plan, memcpy(next.box, next.limits, size), false);
        bool has_no_more = last_level(tiny) && memcmp(last_level(tiny)->box, next.box, size) == 0;
        if (has_no_more || list_cases(plan, next.box)) {
            next.end = tiny->ends->len;
            g_array_append_val(tiny->levels, next);
            return true;
        }
    }
    g_array_set_size(tiny->ends, cases);
    g_array_set_size(tiny->choices, choices);
    level_clear(&next);
    return false;
}

// The values wait until the counts have caught up with them, and the tests until all else is done.
static bool waits(const spec_plan *plan, size_t number) {
    const axis *axes = plan->tiny->axes;
    size_t values = plan->sizes.count;
    if (number < values && !plan->quantities[plan->sizes.items[number]].counts_tests)
        return false;
    for (size_t i = 0; i < values; i++)
        if (!axes[i].is_closed && !plan->quantities[plan->sizes.items[i]].counts_tests &&
            (number < values || axes[i].reach < axes[values].reach))
            return true;
    return number < values && !axes[values].is_closed;
}

static void begin_levels(const spec_plan *plan) {
    tiny_cases *tiny = plan->tiny;
    size_t columns = 0;
    for (size_t i = 0; i < plan->chosen.count; i++)
        columns += is_amount(&plan->quantities[plan->chosen.items[i]]);
    tiny->axes = tl_allocate(plan->sizes.count + 1, sizeof(axis));
    spec_number *width = &tiny->axes[plan->sizes.count].reach;
    for (*width = columns == 1 || columns == 2 ? 3 : 2; *width && !add_level(plan);)
        --*width;
    tiny->is_complete = !*width;
}

static void take_a_turn(const spec_plan *plan) {
    tiny_cases *tiny = plan->tiny;
    size_t count = plan->sizes.count + 1;
    for (size_t tried = 0; tried < count && tiny->steps > 0; tried++) {
        size_t number = tiny->turn++ % count;
        axis *raised = &tiny->axes[number];
        if (raised->is_closed || waits(plan, number))
            continue;
        spec_number before = raised->reach;
        raised->reach += before < 10 ? 1 : before / 2;
        if ((raised->is_closed = !add_level(plan)))
            raised->reach = before;
        return;
    }
    tiny->is_complete = true;
}

static void find_beyond(const spec_plan *plan, uint64_t count) {
    if (!plan->tiny->axes)
        begin_levels(plan);
    while (!plan->tiny->is_complete && plan->tiny->ends->len <= count)
        take_a_turn(plan);
}

bool tiny_case(const spec_plan *plan, uint64_t number, spec_values *out) {
    tiny_cases *tiny = plan->tiny;
    choice_tape tape;
    const range *box = NULL;
    g_mutex_lock(&tiny->lock);
    find_beyond(plan, number);
    for (guint i = 0; i < tiny->levels->len && !box; i++)
        if (number < g_array_index(tiny->levels, level, i).end)
            box = g_array_index(tiny->levels, level, i).box;
    if (box) {
        guint start = number ? g_array_index(tiny->ends, guint, number - 1) : 0;
        tape.given = g_array_index(tiny->ends, guint, number) - start;
        for (size_t i = 0; i < tape.given; i++)
            tape.values[i] = g_array_index(tiny->choices, int64_t, start + i);
    }
    g_mutex_unlock(&tiny->lock);
    tape.count = 0;
    tape.steps = STEPS_A_LEVEL;
    tape.gave_up = false;
    return box && fill_case(plan, &(fill_order){.tape = &tape, .box = box, .aims = box}, out, NULL);
}

const range *tiny_limits(const spec_plan *plan, uint64_t count) {
    tiny_cases *tiny = plan->tiny;
    const range *limits = NULL;
    g_mutex_lock(&tiny->lock);
    find_beyond(plan, count);
    for (guint i = 0; i < tiny->levels->len; i++) {
        const level *each = &g_array_index(tiny->levels, level, i);
        limits = each->end && each->end <= count ? each->limits : limits;
    }
    g_mutex_unlock(&tiny->lock);
    return limits;
}
