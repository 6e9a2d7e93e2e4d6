// Finds out how large a case the reference can answer, so that few cases have to wait for it.
//
// Counts and values go up in coarse steps, and a step is tried only when a case first needs it. The
// answer is the reference's speed, so a case within reach never depends on it.
#ifndef PROBLEM_DESCRIBED_REACH_H
#define PROBLEM_DESCRIBED_REACH_H

#include "base/random.h"
#include "problem/programs/programs.h"

typedef struct {
    int size, magnitude;
} extent_steps;

extent_steps steps_of_extent(spec_extent extent);

// Whether the reference answers such a case at that pace, or faster.
bool reach_includes(problem_context *context, extent_steps steps, reference_pace pace);

// The steps are tried with a few kinds of case, and another kind may be far more work. So the
// reference first gets small copies of a large case. This is whether it was quick enough on those.
bool reach_includes_copies(problem_context *context, const planned_description *planned,
                           spec_draw draw, uint64_t size);

// A cap below these steps at which it does: the highest, or with `random` often a lower one.
spec_extent reach_cap(problem_context *context, extent_steps steps, reference_pace pace,
                      dice *random);

#endif
