#include "cases/spec/edit/shrink.h"

#include "base/memory.h"
#include "cases/spec/edit/edit.h"
#include "cases/spec/edit/shrinking/columns.h"
#include "cases/spec/edit/shrinking/digits.h"
#include "cases/spec/edit/shrinking/items.h"
#include "cases/spec/edit/shrinking/singles.h"
#include "cases/spec/edit/sketch/dropping.h"
#include "cases/spec/generate/tiny.h"

enum {
    MOST_WORK = 60000000,
    MOST_PARTS_TO_ESCAPE = 300,
    TINY_TRIES = 40,
    ESCAPE_TRIES = 160,
    SKETCHES_A_TRY = 6,
    FRESH_MAGNITUDE = 20,
};

static void drop_quickly(value_descent *descent) {
    shrink_items(descent, false);
}

static void drop_thoroughly(value_descent *descent) {
    shrink_items(descent, true);
}

static void lower_coarsely(value_descent *descent) {
    shrink_scales(descent);
    shrink_runs(descent, false);
    shrink_digits(descent);
}

static void lower_finely(value_descent *descent) {
    shrink_runs(descent, true);
    shrink_singles(descent);
}

static void try_tiny_cases(value_descent *descent) {
    uint64_t end = descent->tries + TINY_TRIES;
    for (uint64_t number = 0; number < (uint64_t)SKETCHES_A_TRY * TINY_TRIES; number++)
        if (descent->tries == end || !descent_goes_on(descent) ||
            !tiny_case(descent->plan, number, &descent->candidate) || offer_candidate(descent))
            return;
}

// The best with one item less, and some of its values changed.
static bool make_relative(value_descent *descent, dice *random) {
    const spec_plan *plan = descent->plan;
    const quantity *count =
        &plan->quantities[plan->sizes.items[roll_place(random, plan->sizes.count)]];
    case_axis axis;
    spec_values *sketch = begin_sketch(descent);
    if (!find_axis(plan, sketch, leading_count(plan, count), 0, &axis) || !axis.length ||
        !drop_run(&axis, roll_place(random, axis.length), 1, usual_manner(&axis)) ||
        !spec_repair(plan, sketch, &descent->candidate))
        return false;
    spec_mutation how = {.seed = roll_bits(random), .cap = spec_extent_of(plan, descent->best)};
    if (!spec_mutate(plan, &descent->candidate, &how, sketch))
        return false;
    spec_values_copy(plan->spec, &descent->candidate, sketch);
    return true;
}

static bool make_fresh(value_descent *descent, dice *random, bool is_as_long) {
    spec_extent cap = spec_extent_of(descent->plan, descent->best);
    cap.size -= cap.size > 1 && !is_as_long && roll_percent(random, 70);
    cap.magnitude =
        roll_percent(random, 75) ? FRESH_MAGNITUDE : MAX(cap.magnitude, FRESH_MAGNITUDE);
    spec_draw draw = {SERIES_SMALL, 0, roll_bits(random), cap};
    return spec_generate(descent->plan, draw, &descent->candidate, NULL, NULL) == SPEC_MADE;
}

// No edit helps, and yet a smaller case may fail: a greedy choice goes wrong on two items, but
// seldom on two of those on which it went wrong.
static void escape(value_descent *descent, bool only_edits) {
    if (descent->weight.parts > MOST_PARTS_TO_ESCAPE)
        return;
    uint64_t gains = descent->gains;
    if (!only_edits)
        try_tiny_cases(descent);
    dice random = dice_for(descent->weight.parts, (uint64_t)descent->weight.counts);
    bool has_large_numbers =
        !only_edits && spec_extent_of(descent->plan, descent->best).magnitude > FRESH_MAGNITUDE;
    uint64_t end = descent->tries + ESCAPE_TRIES;
    for (int made = 0; made < SKETCHES_A_TRY * ESCAPE_TRIES && descent->plan->sizes.count; made++) {
        if (descent->tries == end || descent->gains > gains || !descent_goes_on(descent))
            return;
        bool is_as_long = has_large_numbers && made % 3 == 1;
        if (only_edits || made % 3 == 0 ? !make_relative(descent, &random)
                                        : !make_fresh(descent, &random, is_as_long))
            continue;
        case_weight weight = weight_of(descent->plan, &descent->candidate);
        bool is_smaller =
            weight.parts < descent->weight.parts || weight.counts < descent->weight.counts;
        if (is_smaller || is_as_long)
            offer_candidate(descent);
    }
}

// Coarse ones first. After one has helped, the first has its turn again.
static void (*const PASSES[])(value_descent *) = {drop_quickly,   shrink_items_otherwise,
                                                  lower_coarsely, drop_thoroughly,
                                                  lower_finely,   shrink_pairs};

bool spec_shrink(const spec_plan *plan, spec_values *values, const spec_shrink_job *job) {
    value_descent descent = {plan,      job->try_candidate, job->context,           job->candidates,
                             MOST_WORK, .best = values,     .window = WINDOW_NARROW};
    descent.weight = weight_of(plan, values);
    for (size_t pass = 0; pass <= COUNT_OF(PASSES) && descent_goes_on(&descent);) {
        uint64_t gains = descent.gains;
        if (pass < COUNT_OF(PASSES))
            PASSES[pass](&descent);
        else
            escape(&descent, job->only_edits);
        pass = descent.gains > gains ? 0 : pass + 1;
    }
    spec_values_free(&descent.sketch);
    spec_values_free(&descent.candidate);
    key_set_free(&descent.seen);
    return descent.gains > 0;
}
