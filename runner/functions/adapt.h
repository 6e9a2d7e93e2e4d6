// Makes a whole program of a function, or of a source and its grader.
#ifndef RUNNER_FUNCTIONS_ADAPT_H
#define RUNNER_FUNCTIONS_ADAPT_H

#include "runner/model/program_data.h"

// For a source that is laid out but for its copy. Fills in `function` and `adapter`; both stay
// empty for what is a program already.
bool program_adapt(program *self, tl_error *error);

// Starts again with nothing that calls the function, so that any error is the source's own.
bool program_leave_uncalled(program *self, tl_error *error);

#endif
