// Reads what compilers, sanitizers and runtimes say of a program, for places in its own source.
// Lines count from 1, and 0 is none. Spans point into the text that was read.
#ifndef RUNNER_LANGUAGES_TRACES_H
#define RUNNER_LANGUAGES_TRACES_H

#include "runner/model/program_data.h"

typedef struct trace trace;

// The line that one line of a message names.
int trace_place_in(const program *self, tl_span text);

// The innermost call of the user's in the report of an exception or a panic, on any thread.
trace trace_of_exception(const program *self, tl_span errors);

// For the message of that exception. NULL if there is none.
const char *advice_on_exception(const program *self, tl_span message);

// What ASan, UBSan or an assertion stopped at. There may be a cause with no line.
trace trace_of_sanitizer(const program *self, tl_span errors);

// Takes the next warning on the source off a compiler's log. Its cause ends with its option.
trace trace_next_warning(const program *self, tl_span *log);

// For the modules of languages:

// A report in which the exception comes first, and then the calls, innermost first, after "at".
trace trace_of_thrown(const program *self, tl_span errors);

// A report that starts at the mark, with the cause on that line.
trace trace_after(const program *self, tl_span errors, const char *mark);

int trace_first_place(const program *self, tl_span text);

#endif
