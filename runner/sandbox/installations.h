// Where compilers and runtimes lie that the system did not bring, with their packages.
#ifndef RUNNER_SANDBOX_INSTALLATIONS_H
#define RUNNER_SANDBOX_INSTALLATIONS_H

#include "system/strings.h"

// Each is words, or NULL. None names anything but what is installed.
typedef struct {
    const char *tools;         // Those that the first may call by name, too.
    const char *in_home;       // Patterns,
    const char *in_etc;        // and more of them.
    const char *variables;     // Each names folders. NAME/part stands for a part of them.
    const char *version_files; // Which version managers look for.
} toolchain;

// Real paths, as the environment named them at the first call for this toolchain.
const string_list *installations_of(const toolchain *tools);

// Adds the real paths of what belongs to an executable, and to the Python that it names.
void installation_add(string_list *reals, const char *executable);

// The same with the executable itself, for each of that name on PATH.
void installations_add_named(string_list *reals, const char *name);

#endif
