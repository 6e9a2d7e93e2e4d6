// How a program gets its case and gives its output. `{0}` is standard input and output, unless its
// source turns out to be a function.
#ifndef RUNNER_MODEL_KIND_H
#define RUNNER_MODEL_KIND_H

// Each may be NULL.
typedef struct {
    const char *input_file, *output_file; // Names in its working folder, in place of the streams.
    const char *function;                 // The name of the one to call.
    const char *grader;                   // A source that is built with it, and calls it.
} program_kind;

#endif
