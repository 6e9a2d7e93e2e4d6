// What to tell somebody whose source is of a dialect that a judge, or this machine, does not take.
#ifndef RUNNER_BUILD_ADVICE_H
#define RUNNER_BUILD_ADVICE_H

#include "runner/program.h"

// After a build: adds to its log or its notes. A Java program with no `main` counts as not built.
void advise_on_build(program *self);

// For the message of an exception. NULL if there is none.
const char *advice_on_exception(const program *self, tl_span message);

#endif
