// A program with as little buffering of its output as can be had, for an experiment.
#ifndef RUNNER_DIALOGUE_UNBUFFERED_H
#define RUNNER_DIALOGUE_UNBUFFERED_H

#include "runner/executor.h"

typedef struct {
    executor runs; // To be run afresh, with a terminal for its output.
    program variant;
    bool was_rebuilt; // Otherwise the variant borrows from the original.
} unbuffered_program;

void unbuffered_open(unbuffered_program *self, const program *original);
void unbuffered_close(unbuffered_program *self);

#endif
