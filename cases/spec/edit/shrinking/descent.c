#include "cases/spec/edit/shrinking/descent.h"

enum { WORK_OF_A_SKETCH = 100, SAMPLES = 6, ALWAYS_THOROUGH = 24, NEVER_THOROUGH = 400 };

spec_values *begin_sketch(value_descent *descent) {
    spec_values_copy(descent->plan->spec, &descent->sketch, descent->best);
    descent->work_left -= WORK_OF_A_SKETCH + (int64_t)descent->weight.parts / 4;
    descent->was_illegal = false;
    return &descent->sketch;
}

bool offer_candidate(value_descent *descent) {
    case_weight weight = weight_of(descent->plan, &descent->candidate);
    descent->work_left -= WORK_OF_A_SKETCH + (int64_t)weight.parts;
    if (!descent->tries_left || !is_lighter(&weight, &descent->weight) ||
        !key_set_add(NULL, &descent->seen, weight.signature))
        return false;
    descent->tries++;
    descent->tries_left--;
    candidate_outcome outcome = descent->try_candidate(descent->context, &descent->candidate);
    descent->was_illegal = outcome == CANDIDATE_ILLEGAL;
    if (outcome == CANDIDATE_STOP)
        descent->tries_left = 0;
    if (outcome != CANDIDATE_FAILS)
        return false;
    spec_values former = *descent->best;
    *descent->best = descent->candidate;
    descent->candidate = former;
    descent->weight = weight;
    descent->gains++;
    return true;
}

bool offer_sketch(value_descent *descent) {
    if (!descent_goes_on(descent))
        return false;
    follow_totals(descent->plan, &descent->sketch);
    case_style style = {{1, .tests = 1}, COUNTS_LEAST, descent->window, SHAPE_RANDOM};
    fill_order order = {style, dice_for(0, descent->gains), .guide = descent->sketch.input,
                        .keeps_rows = true};
    fill_report report;
    if (fill_case(descent->plan, &order, &descent->candidate, &report))
        return offer_candidate(descent);
    descent->work_left -= (int64_t)report.cells;
    descent->was_illegal = true;
    return false;
}

// Returns how many things are left.
static size_t offer_runs_of(value_descent *descent, size_t count, size_t length, size_t stride,
                            run_offer *offer, void *context) {
    for (size_t end = count; end && descent_goes_on(descent);) {
        size_t first = end - MIN(end, length), before = count;
        bool is_taken = offer(context, first, end - first, &count);
        end = is_taken && count < before ? first : end - MIN(end, stride);
        end = MIN(end, count);
    }
    return count;
}

void offer_runs(value_descent *descent, size_t count, bool is_thorough, run_offer *offer,
                void *context) {
    for (size_t length = count; length && count;
         length = MIN(length + (length > 1), count + 1) / 2) {
        size_t runs = (count + length - 1) / length;
        bool tries_all = count <= (is_thorough ? NEVER_THOROUGH : ALWAYS_THOROUGH);
        size_t stride = tries_all || runs <= SAMPLES + 2 ? length : count / SAMPLES;
        count = offer_runs_of(descent, count, length, stride, offer, context);
    }
}
