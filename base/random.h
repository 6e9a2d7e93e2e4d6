// Random numbers (SplitMix64) that are the same on every compiler and processor.
//
// C leaves open the order in which arguments and operands are worked out, so never draw twice in
// one expression.
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "tiltlab/text.h"

#include <stdint.h>

typedef struct {
    uint64_t state;
} dice;

static inline uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

// An independent stream for each index, so that a case does not depend on those before it.
static inline dice dice_for(uint64_t seed, uint64_t index) {
    return (dice){scramble(scramble(seed + 1) + index)};
}

static inline uint64_t roll_bits(dice *random) {
    random->state += 0x9E3779B97F4A7C15;
    return scramble(random->state);
}

static inline int roll_below(dice *random, int count) {
    return (int)((roll_bits(random) >> 32) * (uint64_t)count >> 32);
}

static inline int roll_between(dice *random, int least, int most) {
    return least + roll_below(random, most - least + 1);
}

static inline bool roll_percent(dice *random, int percent) {
    return roll_below(random, 100) < percent;
}

// A short, stable signature of some bytes. Not for security.
static inline uint64_t signature_of(tl_span bytes) {
    uint64_t hash = bytes.length;
    for (size_t i = 0; i < bytes.length; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * 0x100000001B3;
    return scramble(hash);
}

#endif
