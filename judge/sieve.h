// Ways to pick the answer out of an output that also holds debug lines or prompts.
#ifndef JUDGE_SIEVE_H
#define JUDGE_SIEVE_H

#include "tiltlab/text.h"

// The strictest come first. All take their measure, such as how many lines, from the expected text.
typedef enum {
    SIEVE_NONE,
    SIEVE_LAST_LINES,
    SIEVE_FIRST_LINES,
    SIEVE_LAST_WORDS,     // "Enter a number: 3", "answer=3"
    SIEVE_ENDS_OF_LINES,  // "Case 1: 3"
    SIEVE_LINES_ALIKE,    // Those that look like lines of an answer.
    SIEVE_LINES_IN_ORDER, // The expected ones, wherever they stand; or else the last ones.
    SIEVE_COUNT
} sieve;

// Replaces `kept`. Returns the first piece of the output that was left out; empty if none was.
tl_span sieve_apply(sieve kind, tl_span output, tl_span expected, tl_text *kept);

#endif
