// What a run's ending means.
#ifndef RUNNER_PROCESS_VERDICT_H
#define RUNNER_PROCESS_VERDICT_H

#include "runner/process/session.h"

typedef enum {
    PASSED,
    WRONG_ANSWER,
    RUNTIME_ERROR,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    COMPILE_ERROR,
    PRESENTATION_ERROR, // The right tokens in the wrong layout.
    // A program and its interactor wait for each other. Judges call that a time limit, and so does
    // verdict_name, but here it takes no time to find out.
    BOTH_WAITING,
} verdict;

const char *verdict_name(verdict kind);

// Whether the run ended well, and its output was refused.
static inline bool verdict_is_on_output(verdict kind) {
    return kind == WRONG_ANSWER || kind == PRESENTATION_ERROR;
}

// PASSED here says only that the run ended well; the output is for the caller to judge.
verdict verdict_of_run(const run_outcome *outcome);

// Whether it crashed, exited with an error or hung: the ways in which a runtime fails to start.
bool run_broke_down(const run_outcome *outcome);

// The line of a traceback or a compiler's log that says the most.
tl_span telling_line(tl_span errors);

// Whether a tool's message holds one of the signs, which lie between bars and may be NULL.
bool holds_sign(tl_span text, const char *signs);

// Appends one line's worth on why the run did not end well, safe to print.
void describe_ending(const run_outcome *outcome, const run_limits *limits, tl_text *out);

#endif
