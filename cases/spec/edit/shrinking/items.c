#include "cases/spec/edit/shrinking/items.h"

#include "base/memory.h"
#include "cases/spec/edit/sketch/dropping.h"

#include <string.h>

enum { MOST_OCCURRENCES = 40, LONG_AXIS = 64, MOST_MANNERS = DROP_TOTAL + 6, SHORT_AXIS = 12 };

typedef struct {
    value_descent *descent;
    const quantity *count;
    size_t occurrence, manner;
} axis_job;

static bool axis_in(const axis_job *job, const spec_values *values, case_axis *axis) {
    return find_axis(job->descent->plan, values, job->count, job->occurrence, axis);
}

static size_t length_now(const axis_job *job) {
    case_axis axis;
    return axis_in(job, job->descent->best, &axis) ? axis.length : 0;
}

static size_t least_length(const axis_job *job) {
    return (size_t)spec_most(job->descent->plan->box[job->count->number].low, 0);
}

static bool offer_drop(const axis_job *job, size_t first, size_t length, size_t manner) {
    case_axis axis;
    if (!axis_in(job, begin_sketch(job->descent), &axis) || first >= axis.length ||
        !drop_run(&axis, first, length, manner))
        return false;
    job->descent->window = manner == DROP_RAISING ? WINDOW_TOP : WINDOW_NARROW;
    bool is_taken = offer_sketch(job->descent);
    job->descent->window = WINDOW_NARROW;
    return is_taken;
}

// A refusal shows a rule that the description lacks, which another manner may happen to keep.
static bool offer_run(void *context, size_t first, size_t length, size_t *count) {
    const axis_job *job = context;
    if (*count - length < least_length(job))
        return false;
    bool is_taken = offer_drop(job, first, length, job->manner);
    bool was_illegal = job->descent->was_illegal;
    for (size_t manner = 0; !is_taken && was_illegal && manner <= DROP_PLAINLY; manner++)
        is_taken = manner != job->manner && offer_drop(job, first, length, manner);
    if (is_taken)
        *count = MIN(*count, length_now(job));
    return is_taken;
}

// All at once, the vertices that no edge has and the items that no query asks about.
static void drop_unnamed(const axis_job *job) {
    case_axis axis;
    if (!axis_in(job, begin_sketch(job->descent), &axis))
        return;
    if (axis.length > 4 * job->descent->weight.parts) {
        int64_t used = rank_indices(&axis);
        change_count(&axis, used - (int64_t)axis.length);
        offer_sketch(job->descent);
        return;
    }
    g_autofree bool *goes = tl_allocate(axis.length + 1, sizeof *goes);
    if (find_unnamed(&axis, goes) && memchr(goes, true, axis.length) &&
        drop_items(&axis, goes, DROP_FOLLOWING))
        offer_sketch(job->descent);
}

static void shrink_axis(axis_job *job, case_axis *axis, bool is_thorough) {
    job->manner = usual_manner(axis);
    drop_unnamed(job);
    for (size_t kept = MAX(least_length(job), 4); length_now(job) > kept * LONG_AXIS / 4;
         kept *= 16)
        offer_drop(job, kept, SIZE_MAX, job->manner); // Many a mistake shows on any few items.
    offer_runs(job->descent, length_now(job), is_thorough, offer_run, job);
}

// A long axis is only halved, or cut by an eighth. The usual manner goes on from there.
static void shrink_axis_otherwise(axis_job *job, case_axis *axis, bool is_thorough) {
    (void)is_thorough;
    size_t usual = usual_manner(axis);
    for (job->manner = 0; job->manner < MOST_MANNERS; job->manner++) {
        size_t length = length_now(job);
        if (job->manner == usual || length <= least_length(job))
            continue;
        if (length <= SHORT_AXIS || (job->manner <= DROP_PLAINLY && length <= LONG_AXIS))
            offer_runs(job->descent, length, false, offer_run, job);
        else if (!offer_drop(job, length / 2, SIZE_MAX, job->manner) &&
                 !offer_drop(job, length - length / 8, SIZE_MAX, job->manner))
            offer_drop(job, length - 1, 1, job->manner);
    }
}

// Edges go before vertices, which are then mostly unused.
static void each_axis(value_descent *descent, void (*shrink)(axis_job *, case_axis *, bool),
                      bool is_thorough) {
    const spec_plan *plan = descent->plan;
    for (int of_vertices = 0; of_vertices < 2; of_vertices++)
        for (size_t i = 0; i < plan->sizes.count; i++) {
            axis_job job = {descent, &plan->quantities[plan->sizes.items[i]]};
            case_axis axis;
            if (job.count->counts_vertices != of_vertices ||
                leading_count(plan, job.count) != job.count)
                continue;
            for (; job.occurrence < MOST_OCCURRENCES && descent_goes_on(descent) &&
                   axis_in(&job, descent->best, &axis);
                 job.occurrence++)
                shrink(&job, &axis, is_thorough);
        }
}

// Drops that part of a count's first axis from the sketch. Returns how long it was.
static size_t drop_tail(value_descent *descent, size_t size, size_t part) {
    const spec_plan *plan = descent->plan;
    const quantity *count = &plan->quantities[plan->sizes.items[size]];
    case_axis axis;
    if (leading_count(plan, count) != count ||
        !find_axis(plan, &descent->sketch, count, 0, &axis) || !axis.length)
        return 0;
    drop_run(&axis, axis.length - MAX(axis.length / part, 1), SIZE_MAX, DROP_FOLLOWING);
    return axis.length;
}

// Where two counts must go down together, as in a square or in N + M = K.
static void drop_from_two(value_descent *descent) {
    size_t sizes = descent->plan->sizes.count;
    for (size_t i = 0; i < sizes * sizes; i++)
        for (size_t part = 2; i / sizes < i % sizes && part && descent_goes_on(descent);) {
            begin_sketch(descent);
            size_t first = drop_tail(descent, i / sizes, part);
            size_t second = drop_tail(descent, i % sizes, part);
            if (!offer_sketch(descent))
                part = part < MAX(first, second) ? 4 * part : 0;
        }
}

void shrink_items(value_descent *descent, bool is_thorough) {
    each_axis(descent, shrink_axis, is_thorough);
}

void shrink_items_otherwise(value_descent *descent) {
    each_axis(descent, shrink_axis_otherwise, false);
    drop_from_two(descent);
}
