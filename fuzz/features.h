// Helpers for the feedback that problems give to libFuzzer.
#ifndef FUZZ_FEATURES_H
#define FUZZ_FEATURES_H

#include "base/numbers.h"
#include "fuzz/lab.h"

enum { FEATURE_BAND = 128 };

// Notes that the quantity with number `band` had this value, from -1 up.
static inline void note_value(uint8_t *features, int band, int value) {
    features[band * FEATURE_BAND + clamped(value + 1, 0, FEATURE_BAND - 1)] = 1;
}

// The same for a quantity of which only the rough size matters.
static inline void note_magnitude(uint8_t *features, int band, int value) {
    int rough = 0;
    for (; value >= 8; value /= 2)
        rough += 4;
    note_value(features, band, rough + value);
}

#endif
