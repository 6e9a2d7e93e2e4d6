// From a language's patterns to commands that can be executed.
#ifndef RUNNER_BUILD_COMMAND_H
#define RUNNER_BUILD_COMMAND_H

#include "runner/model/program_data.h"

// Words are split before anything is put in, so no path is ever taken apart or interpreted.
string_list command_expand(const program *self, const char *pattern);

// Replaces `shown` with the part that decides how the program behaves, without tiltlab's own paths.
void command_show(const program *self, const char *pattern, tl_text *shown);

// The path of a pattern's first word, for the caller to free; or NULL.
char *command_tool(const char *pattern);

// Makes the first word a path. `package` is the one to install if it is missing, or NULL if the
// user named the command.
bool command_resolve(string_list *command, const char *package, tl_error *error);

#endif
