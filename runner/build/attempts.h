// Which commands are tried on a source, and in what order.
#ifndef RUNNER_BUILD_ATTEMPTS_H
#define RUNNER_BUILD_ATTEMPTS_H

#include "runner/program.h"

typedef struct {
    // The requested standard and its stand-in, and then the language's own.
    build_attempt items[2 + MOST_ATTEMPTS];
    size_t count;
} attempt_list;

// Fails if the requested standard is unknown. One of another language is ignored. With the
// user's flags, only the first standard is tried.
bool attempts_plan(const program *self, attempt_list *attempts, tl_error *error);

// Says why it was this attempt that built the program, unless it was the first.
void attempt_add_note(program *self, const build_attempt *attempt);

#endif
