// How a program gets its case and gives its output. `{0}` is standard input and output.
#ifndef RUNNER_MODEL_KIND_H
#define RUNNER_MODEL_KIND_H

#include "runner/model/signature.h"

typedef struct function_form function_form; // In runner/functions/form.h.

// Each may be NULL.
typedef struct {
    // Its function may have any name, and it may use the streams in place of named files.
    bool is_reference;
    const char *input_file, *output_file; // Names in its working folder, in place of the streams.
    const char *grader;                   // A source that is built with it, and calls it.
    const function_form *grader_form;     // Of the languages that can be built with it.

    // A case is then a JSON value on a line for each parameter. A source that has a function, by
    // this name before all others, is called; any other reads those lines itself.
    const char *function;
    bool function_is_given; // By the user, and not taken from a source.
    const value_type *parameters;
    size_t parameter_count; // Zero if it is not known.
} program_kind;

#endif
