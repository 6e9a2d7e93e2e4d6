// Where compilers and runtimes lie that the system did not bring, with their packages.
#ifndef RUNNER_SANDBOX_INSTALLATIONS_H
#define RUNNER_SANDBOX_INSTALLATIONS_H

#include "runner/languages/languages.h"

// Real paths, as the environment named them at the first call.
const string_list *installations_of(runtime kind);

// Adds the real paths of what belongs to an executable, and to the Python that it names.
void installation_add(string_list *reals, const char *executable);

// The same with the executable itself, for each of that name on PATH.
void installations_add_named(string_list *reals, const char *name);

#endif
