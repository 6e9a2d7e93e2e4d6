// Programs that read their case from a file in their folder, or write their answer to one.
#ifndef RUNNER_RUN_NAMED_FILES_H
#define RUNNER_RUN_NAMED_FILES_H

#include "runner/model/program_data.h"

static inline bool program_uses_named_files(const program *self) {
    return self->request.kind.input_file || self->request.kind.output_file;
}

// Whether the names are plain ones, and differ.
bool named_files_check(const program_kind *kind, tl_error *error);

// NULL if it has no such file. The caller frees it.
char *named_output_path(const program *built, const char *folder);

// Before a run: moves the order's input to its file, and sees that there is no output file yet.
bool named_files_lay_out(const program *built, const char *folder, run_order *order,
                         tl_error *error);

// After it: makes the file the outcome's output.
void named_output_collect(const program *built, const run_order *order, run_outcome *outcome);

#endif
