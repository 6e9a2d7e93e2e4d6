// The environment variables that a compiler or a program gets.
#ifndef RUNNER_PROCESS_ENVIRONMENT_H
#define RUNNER_PROCESS_ENVIRONMENT_H

#include "system/strings.h"

// `additions`, which may be NULL, and then the user's variables that are not named among them: all,
// unless `kept` is a list of words. Then only those, and the few that every tool is found by. A
// whole name ends with `=`; any other word is the beginning of names.
string_list environment_make(char *const *additions, const char *kept);

// The real paths of the folders in a variable such as PATH, each once. Relative ones are left out.
string_list environment_folders(const char *variable);

#endif
