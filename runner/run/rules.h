// Turns a program's confinement into the rules that a launch takes.
#ifndef RUNNER_RUN_RULES_H
#define RUNNER_RUN_RULES_H

#include "runner/model/program_data.h"

// Each leaves `rules` empty for a program that is not confined. The process may write only in the
// program's folder, or in `run_folder`. `tool` is the path of what is executed, and
// `also_read` may be NULL.
bool rules_for_building(const program *self, const char *tool, const char *also_read,
                        tl_text *rules, tl_error *error);
bool rules_for_running(const program *self, const char *tool, const char *run_folder,
                       tl_text *rules, tl_error *error);

// Adds to a build's key whether it is confined, and which of its headers it can then read.
void rules_identify(const program *self, fingerprint *print);

// Drops from a list of headers those that the program's compiler may not read.
void rules_keep_readable(const program *self, string_list *headers);

#endif
