// How wrong outputs miss the expected ones, and what a survey's misses have in common.
#ifndef JUDGE_EXPLAIN_MISSES_H
#define JUDGE_EXPLAIN_MISSES_H

#include "tiltlab/text.h"

#include <stdint.h>

// Of the first word that differs. `{0}` is a failure with no wrong output, such as a crash.
typedef struct {
    bool is_known;
    size_t place, words;   // From 0, among so many expected words.
    bool is_alone;         // Every other word is right.
    int64_t got, expected; // Or UNMEASURED.
} miss;

miss miss_of(tl_span output, tl_span expected);

// Whether they miss first in the same word, and to the same side.
bool misses_are_alike(const miss *first, const miss *second);

// Appends what is true of every one of them, to follow "On all that it failed, ". False if nothing
// is.
bool misses_describe(const miss *misses, size_t count, tl_text *out);

#endif
