// Turning a step number into a choice, for the problems' shrink functions.
//
// Each function claims a range of numbers. If the step is in it, it returns true; otherwise it
// takes the range off the step, ready for the next kind of step.
#ifndef FUZZ_STEPS_H
#define FUZZ_STEPS_H

#include <stdbool.h>
#include <stddef.h>

static inline bool step_among(size_t *step, int count, int *choice) {
    if (*step < (size_t)count) {
        *choice = (int)*step;
        return true;
    }
    *step -= (size_t)count;
    return false;
}

typedef struct {
    int first, count;
} stretch;

// A stretch of `total` things: halves first, then quarters, and so on down to single ones.
static inline bool step_stretch(size_t *step, int total, stretch *chosen) {
    for (int length = (total + 1) / 2; length > 0; length = length > 1 ? (length + 1) / 2 : 0) {
        int choice = 0;
        if (step_among(step, (total + length - 1) / length, &choice)) {
            int first = choice * length;
            *chosen = (stretch){first, first + length <= total ? length : total - first};
            return true;
        }
    }
    return false;
}

// A smaller value than `value`, down to `least`: that first, then ever nearer ones.
static inline bool step_lower(size_t *step, int least, int *value) {
    for (int drop = *value - least; drop > 0; drop /= 2) {
        int unused = 0;
        if (step_among(step, 1, &unused)) {
            *value -= drop;
            return true;
        }
    }
    return false;
}

#endif
