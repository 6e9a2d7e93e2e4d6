// From the patterns in the table of languages to commands that can be executed.
#ifndef RUNNER_BUILD_COMMAND_H
#define RUNNER_BUILD_COMMAND_H

#include "runner/program.h"

// Words are split before anything is put in, so no path is ever taken apart or interpreted.
string_list command_expand(const program *self, const char *pattern);

// The same for the attempt's command, or a part of it.
string_list command_expand_attempt(const program *self, const build_attempt *attempt,
                                   const char *pattern);

// The source's own folder and then the requested ones, as absolute paths.
string_list command_header_folders(const program *self);

// Makes the first word a path. `package` is the one to install if it is missing, or NULL if the
// user named the command.
bool command_resolve(string_list *command, const char *package, tl_error *error);

#endif
