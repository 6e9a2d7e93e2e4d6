// The best case so far, and the trying of sketches against it.
#ifndef CASES_SPEC_EDIT_SHRINKING_DESCENT_H
#define CASES_SPEC_EDIT_SHRINKING_DESCENT_H

#include "cases/attempt.h"
#include "cases/spec/edit/sketch/sketch.h"

typedef struct {
    const spec_plan *plan;
    candidate_outcome (*try_candidate)(void *context, const spec_values *candidate);
    void *context;
    uint64_t tries_left;
    int64_t work_left; // In values made. Most sketches are never tried, and a large one takes time.

    spec_values *best, sketch, candidate;
    case_weight weight;
    key_set seen;
    uint64_t tries, gains;
    bool was_illegal;    // The last that was offered.
    value_window window; // Where a value is sought if it cannot stay.
} value_descent;

static inline bool descent_goes_on(const value_descent *descent) {
    return descent->tries_left && descent->work_left > 0;
}

// Makes the sketch a copy of the best.
spec_values *begin_sketch(value_descent *descent);

// These are true if it failed, and so is now the best. One that is no simpler is not tried.
bool offer_sketch(value_descent *descent);
bool offer_candidate(value_descent *descent);

// Offers runs of `count` things, the longest first and from the end. If a run is taken, `offer`
// lowers the count by those that have gone. Unless `is_thorough`, a long list is only sampled.
typedef bool run_offer(void *context, size_t first, size_t length, size_t *count);
void offer_runs(value_descent *descent, size_t count, bool is_thorough, run_offer *offer,
                void *context);

#endif
