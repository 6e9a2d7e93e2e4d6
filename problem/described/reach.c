#include "problem/described/reach.h"

#include "cases/spec/text/write.h"
#include "problem/described/model.h"
#include "problem/programs/legality.h"
#include "problem/programs/references.h"

// Zero is no cap. The first steps are close, since each item may double the time.
static const uint64_t SIZES[SIZE_STEPS] = {2,  3,   4,   6,   8,    10,   12,    16,    20,     30,
                                           50, 100, 200, 500, 1000, 3000, 10000, 30000, 100000, 0};
static const uint64_t MAGNITUDES[MAGNITUDE_STEPS] = {
    3, 6, 10, 20, 50, 100, 1000, 10000, 100000, 1000000, 10000000, 1000000000, 1000000000000, 0};
enum { STEP_OF_LOW_VALUES = 2, TOP_MAGNITUDE = MAGNITUDE_STEPS - 1 };

enum { KINDS_OF_A_STEP = 3, SEED_OF_TRIALS = 8, SURPRISES_THAT_END_IT = 2 };
// Beyond what the least case takes.
static const double QUICK_SECONDS = 0.01, BEARABLE_SECONDS = 0.3;
// Beyond so much, a step is too costly to try for its own sake.
enum { AMPLE_BYTES = 100000 };
enum { LEAST_COPIED = 500, SMALLEST_COPY = 16 }; // A count, and the part of it.
static const double SECONDS_OF_A_LARGE_CASE = 1.6;

static int step_of(const uint64_t *steps, uint64_t value) {
    int step = 0;
    while (steps[step] && steps[step] < value)
        step++;
    return step;
}

extent_steps steps_of_extent(spec_extent extent) {
    return (extent_steps){step_of(SIZES, extent.size), step_of(MAGNITUDES, extent.magnitude)};
}

static spec_extent cap_of(extent_steps steps) {
    return (spec_extent){SIZES[steps.size], MAGNITUDES[steps.magnitude]};
}

typedef struct {
    problem_context *context;
    reference_reach *reach;
    const planned_description *planned;
    spec_values values;
    test_case item;
    bool was_called_off;
} prober;

static void prober_close(prober *self) {
    spec_values_free(&self->values);
    test_case_free(&self->item);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(prober, prober_close)

// SKIPPED: the reference failed. REJECTED: there is no such case that is legal.
static work_outcome run_draw(prober *self, spec_draw draw, double seconds) {
    if (spec_generate(self->planned->plan, draw, &self->values, NULL, NULL) != SPEC_MADE)
        return WORK_REJECTED;
    spec_write(self->planned->spec, &self->values, &self->item.input);
    recipe_set(&self->item, (case_recipe){.origin = FROM_EDITING});
    work_outcome outcome = made_text_judge(self->context, tl_text_span(&self->item.input));
    if (outcome == WORK_DONE || outcome == WORK_SKIPPED)
        outcome = reference_run(self->context, programs_of(self->context)->references.items,
                                &self->item, seconds, RUN_QUICKLY);
    self->was_called_off |= outcome == WORK_BROKEN;
    return outcome;
}

static work_outcome run_kind(prober *self, extent_steps steps, uint64_t kind, double seconds) {
    return run_draw(self, (spec_draw){SERIES_LARGE, SEED_OF_TRIALS, kind, cap_of(steps)}, seconds);
}

static double seconds_taken(const prober *self) {
    return ((const programs_context *)self->context->own)->runner.outcome.report.cpu_seconds;
}

// A runtime's first runs are its slowest.
static void learn_least(prober *self) {
    const problem_programs *shared = programs_of(self->context);
    double seconds = reference_full_time(shared, shared->references.items), least = 0;
    for (uint64_t kind = 0; kind < KINDS_OF_A_STEP && least < BEARABLE_SECONDS; kind++) {
        work_outcome outcome = run_kind(self, (extent_steps){0}, kind, seconds);
        if (outcome == WORK_DONE && (least == 0 || seconds_taken(self) < least))
            least = seconds_taken(self);
        if (outcome == WORK_BROKEN || (outcome == WORK_SKIPPED && self->context->was_too_slow))
            break;
    }
    self->reach->least_seconds = least;
    self->reach->knows_least = !self->was_called_off;
}

// A brute force may also crash beyond its reach, on a full array or stack. On a draft's case a
// crash says only that the case is illegal.
static reference_pace try_step(prober *self, extent_steps steps) {
    double usual = 2 * self->reach->least_seconds;
    int crashes = 0;
    for (uint64_t kind = 0; kind < KINDS_OF_A_STEP && !self->was_called_off; kind++) {
        work_outcome outcome = run_kind(self, steps, kind, usual + BEARABLE_SECONDS);
        if (outcome == WORK_SKIPPED && self->context->was_too_slow)
            return PACE_TOO_SLOW;
        if (outcome == WORK_DONE &&
            (seconds_taken(self) > usual + QUICK_SECONDS || self->item.input.length > AMPLE_BYTES))
            return PACE_BEARABLE;
        crashes += outcome == WORK_SKIPPED;
    }
    const problem_programs *shared = programs_of(self->context);
    return crashes == KINDS_OF_A_STEP && shared->inputs.whole && !shared->use.is_audited
               ? PACE_TOO_SLOW
               : PACE_QUICK;
}

// The last step, from zero up to `end`, at which the pace is kept. `moving` is a field of `steps`.
static int climb(prober *self, pace_series *series, const extent_steps *steps, int *moving, int end,
                 reference_pace pace) {
    reference_pace *paces = series->paces;
    for (int step = 1; step <= end; step++) {
        if (paces[step] == PACE_UNKNOWN) {
            *moving = step;
            tl_text_truncate(&self->item.input, 0);
            reference_pace found = try_step(self, *steps);
            if (self->was_called_off)
                return end;
            paces[step] = MAX(found, paces[step - 1]);
            for (int rest = step; rest < SIZE_STEPS && self->item.input.length > AMPLE_BYTES;
                 rest++)
                paces[rest] = paces[step];
        }
        if (paces[step] > pace)
            return step - 1;
    }
    return end;
}

static int climb_magnitudes(prober *self, int end, reference_pace pace) {
    extent_steps steps = {0};
    return climb(self, &self->reach->magnitudes, &steps, &steps.magnitude, end, pace);
}

static bool climbs_sizes(prober *self, pace_series *series, extent_steps steps,
                         reference_pace pace) {
    int end = steps.size;
    return climb(self, series, &steps, &steps.size, end, pace) == end;
}

// Where the time grows with the values too, many items go with low values, and few with high ones.
static bool was_borne_out(prober *self, extent_steps steps, reference_pace pace) {
    reference_reach *reach = self->reach;
    if (!reach->knows_least)
        learn_least(self);
    if (steps.size == 0)
        return climb_magnitudes(self, steps.magnitude, pace) == steps.magnitude;
    int last = steps_of_extent(spec_full_extent(self->planned->plan)).magnitude;
    int quick = climb_magnitudes(self, last, PACE_QUICK);
    if (quick == last)
        return climbs_sizes(self, &reach->sizes, (extent_steps){steps.size, TOP_MAGNITUDE}, pace);
    int high = MAX(quick - 1, 0), low = MIN(STEP_OF_LOW_VALUES, high);
    if (steps.magnitude <= low && low < high)
        return climbs_sizes(self, &reach->sizes_with_low_values, (extent_steps){steps.size, low},
                            pace);
    return steps.magnitude <= high &&
           climbs_sizes(self, &reach->sizes, (extent_steps){steps.size, high}, pace);
}

static bool has_surprised(const reference_reach *reach, extent_steps steps) {
    int count = 0;
    for (int size = 0; size <= steps.size && reach->surprise_count >= SURPRISES_THAT_END_IT; size++)
        for (int magnitude = 0; magnitude <= steps.magnitude; magnitude++)
            count += reach->surprises[size][magnitude];
    return count >= SURPRISES_THAT_END_IT && (steps.size || steps.magnitude);
}

bool reach_includes(problem_context *context, extent_steps steps, reference_pace pace) {
    reference_reach *reach = &model_of(context->problem)->reach;
    if (!reach->is_heeded)
        return true;
    if (has_surprised(reach, steps))
        return false;
    g_auto(prober) self = {context, reach, description_of(context, true)};
    pthread_mutex_lock(&reach->lock);
    bool is_within = was_borne_out(&self, steps, pace);
    pthread_mutex_unlock(&reach->lock);
    return is_within;
}

bool reach_includes_copies(problem_context *context, const planned_description *planned,
                           spec_draw draw, uint64_t size) {
    reference_reach *reach = &model_of(context->problem)->reach;
    g_auto(prober) self = {context, reach, planned};
    double usual = 2 * reach->least_seconds;
    for (uint64_t part = SMALLEST_COPY; part > 1 && reach->is_heeded && size > LEAST_COPIED;
         part /= 4) {
        draw.cap.size = size / part;
        work_outcome outcome =
            run_draw(&self, draw, usual + SECONDS_OF_A_LARGE_CASE / (double)part);
        if (outcome != WORK_DONE)
            return outcome != WORK_SKIPPED || !context->was_too_slow;
        // Even at the square of the size it will do.
        if ((seconds_taken(&self) - usual) * (double)(part * part) < SECONDS_OF_A_LARGE_CASE)
            break;
    }
    return true;
}

// Each step is passed over by its own throw, so most caps stay as they are if the reach is a step
// more or less on another run.
static bool is_passed_over(uint64_t throws, int step) {
    return throws >> step & 1;
}

spec_extent reach_cap(problem_context *context, extent_steps steps, reference_pace pace,
                      dice *random) {
    uint64_t throws = random ? roll_bits(random) : 0;
    bool lowers_values = !reach_includes(context, (extent_steps){1, steps.magnitude}, pace);
    if (lowers_values && steps.size && random && roll_percent(random, 30))
        steps.magnitude = MIN(steps.magnitude, STEP_OF_LOW_VALUES + 1);
    while (lowers_values && steps.magnitude &&
           (is_passed_over(throws, SIZE_STEPS + steps.magnitude) ||
            !reach_includes(context, (extent_steps){MIN(steps.size, 1), steps.magnitude}, pace)))
        steps.magnitude--;
    bool lowers_size = !reach_includes(context, steps, pace);
    while (lowers_size && steps.size &&
           (is_passed_over(throws, steps.size) || !reach_includes(context, steps, pace)))
        steps.size--;
    return cap_of(steps);
}
