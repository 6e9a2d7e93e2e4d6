// Turns a program's confinement into the rules that a launch takes.
#ifndef RUNNER_SANDBOX_RULES_H
#define RUNNER_SANDBOX_RULES_H

#include "runner/cache/fingerprint.h"
#include "runner/program.h"

static inline bool program_is_confined(const program *self) {
    return self->request.confined.landlock_version > 0;
}

// Whether its programs are executables, and need no runtime.
static inline bool language_is_native(const language *row) {
    return row->runs_on == RUNTIME_C || row->runs_on == RUNTIME_RUST || row->runs_on == RUNTIME_GO;
}

// Each leaves `rules` empty for a program that is not confined. The process may write only in the
// program's folder, or in `run_folder`. `tool` is the path of what is executed.
bool rules_for_building(const program *self, const char *tool, tl_text *rules, tl_error *error);
bool rules_for_running(const program *self, const char *tool, const char *run_folder,
                       tl_text *rules, tl_error *error);

// Adds to a build's key whether it is confined, and which of its headers it can then read.
void rules_identify(const program *self, fingerprint *print);

// Drops from a list of headers those that the program's compiler may not read.
void rules_keep_readable(const program *self, string_list *headers);

// Whether its confinement allows a supervisor to be loaded into it.
bool rules_allow_preloading(const program *self);

#endif
