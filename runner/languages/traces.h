// Reads what compilers, sanitizers and runtimes say of a program, for places in its own source.
// Lines count from 1, and 0 is none. Spans point into the text that was read.
#ifndef RUNNER_LANGUAGES_TRACES_H
#define RUNNER_LANGUAGES_TRACES_H

#include "runner/program.h"

typedef struct {
    int line;
    tl_span cause;
} trace;

// The line that one line of a message names.
int trace_place_in(const program *self, tl_span text);

// The innermost call of the user's in the report of an exception or a panic, on any thread.
trace trace_of_exception(const program *self, tl_span errors);

// What ASan, UBSan or an assertion stopped at. There may be a cause with no line.
trace trace_of_sanitizer(const program *self, tl_span errors);

// Takes the next warning on the source off a compiler's log. Its cause ends with its option.
trace trace_next_warning(const program *self, tl_span *log);

#endif
