// Tells one compiler from another without starting it.
#ifndef RUNNER_CACHE_TOOLCHAIN_H
#define RUNNER_CACHE_TOOLCHAIN_H

#include "runner/cache/fingerprint.h"

// Adds what decides the doings of any tool: its file, those that it may go on to, the variables
// that it keeps, and the system's libraries.
void toolchain_identify(const char *tool, const char *kept_variables, fingerprint *print);

// Of a version manager. What that, or any other script, leads to is not covered by the above.
bool tool_is_shim(const char *tool);
bool tool_is_binary(const char *tool);

// Version managers look for such a file in the current folder and in every one above it.
void toolchain_add_files_above(fingerprint *print, const char *folder, const char *name);

void toolchain_add_stamp_in(fingerprint *print, const char *folder, const char *name);

#endif
