// The environment variables that a compiler or a program gets.
#ifndef RUNNER_PROCESS_ENVIRONMENT_H
#define RUNNER_PROCESS_ENVIRONMENT_H

#include "system/strings.h"

typedef enum {
    INHERIT_ALL,
    INHERIT_TOOLCHAINS, // Only what compilers, runtimes and their libraries are found by.
} inheritance;

// `additions`, which may be NULL, and then what is inherited and not named among them.
string_list environment_make(char *const *additions, inheritance inherits);

// The real paths of the folders in a variable such as PATH, each once. Relative ones are left out.
string_list environment_folders(const char *variable);

#endif
