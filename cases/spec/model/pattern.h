// A regular expression that a whole word matches: a tree to generate from, and steps to match by.
#ifndef CASES_SPEC_MODEL_PATTERN_H
#define CASES_SPEC_MODEL_PATTERN_H

#include "cases/spec/model/values.h"

enum { PATTERN_MOST_STEPS = 4096 };
#define PATTERN_NO_LIMIT SIZE_MAX

typedef struct {
    int64_t least, most;
} spec_character_range;

// Takes one of `characters` and goes on to the next step, or without them goes on to both targets.
typedef struct {
    const spec_pattern *characters;
    uint16_t targets[2];
} spec_pattern_step;

struct spec_pattern {
    enum {
        PATTERN_CHARACTERS, // One from `ranges`, which are in order and apart.
        PATTERN_SEQUENCE,   // All its parts; there may be none.
        PATTERN_CHOICE,     // One of its parts.
        PATTERN_REPEAT,     // Its one part, from `least` to `most` times.
    } kind;
    const spec_character_range *ranges;
    size_t range_count;
    const spec_pattern *const *parts;
    size_t part_count;
    size_t least, most;

    // Only the root has these. A word matches if it ends just after the last.
    const spec_pattern_step *steps;
    size_t step_count;
};

// In time that is linear in the word's length.
bool spec_pattern_matches(const spec_pattern *pattern, const spec_rows *word);

#endif
