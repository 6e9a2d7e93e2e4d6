// Where one thread runs a built program: a folder, and the processes that are started in it.
#ifndef RUNNER_RUN_WORKPLACE_H
#define RUNNER_RUN_WORKPLACE_H

#include "runner/model/program_data.h"

typedef struct {
    const program *program;
    char *folder; // The program's current folder, emptied after every run that wrote to it.
    session fresh;
    uint64_t memory_kills; // By the kernel, before the first run.
} workplace;

workplace workplace_open(const program *built);
void workplace_close(workplace *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(workplace, workplace_close)

// In a plain new process. False means that tiltlab or the machine failed, never the program.
bool workplace_run(workplace *self, const run_order *order, run_outcome *outcome, tl_error *error);

// Opens a session with the program's confinement, and its command for that mode.
bool workplace_start(const workplace *self, session *opened, start_mode mode, uint32_t variation,
                     tl_error *error);

bool workplace_has_files(const workplace *self);

// To follow each run.
void workplace_tidy(const workplace *self);

#endif
