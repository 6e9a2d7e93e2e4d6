// Runs a built program on case after case. For one thread.
#ifndef RUNNER_EXECUTOR_H
#define RUNNER_EXECUTOR_H

#include "runner/program.h"

typedef struct {
    const program *subject;
    char *folder; // The program's current folder, emptied after every run that wrote to it.
    session fresh, quick;
    run_outcome outcome; // Of the last run.
} executor;

void executor_open(executor *runner, const program *subject);
void executor_close(executor *runner);

// In a plain new process.
bool executor_run_fresh(executor *runner, tl_span input, const run_limits *limits, tl_error *error);

// With the runtime started only once. False if the language or the program does not suit that.
bool executor_run_quickly(executor *runner, tl_span input, const run_limits *limits);

#endif
