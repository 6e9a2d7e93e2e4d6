// Ways to pick the answer out of an output that also holds debug lines or prompts.
#ifndef JUDGE_TRIAL_OUTPUT_FILTER_H
#define JUDGE_TRIAL_OUTPUT_FILTER_H

#include "tiltlab/text.h"

// The strictest come first. All take their measure, such as how many lines, from the expected text.
typedef enum {
    FILTER_NONE,
    FILTER_LAST_LINES,
    FILTER_FIRST_LINES,
    FILTER_LAST_WORDS,     // "Enter a number: 3", "answer=3"
    FILTER_ENDS_OF_LINES,  // "Case 1: 3"
    FILTER_LINES_ALIKE,    // Those that look like lines of an answer.
    FILTER_LINES_IN_ORDER, // The expected ones, wherever they stand; or else the last ones.
    FILTER_COUNT
} output_filter;

// Replaces `kept`. Returns the first piece of the output that was left out; empty if none was.
tl_span output_filter_apply(output_filter kind, tl_span output, tl_span expected, tl_text *kept);

#endif
