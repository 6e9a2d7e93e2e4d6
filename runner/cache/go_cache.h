// Go's compiled standard packages, for a confined build.
//
// From version 1.20 on Go compiles them into its cache, which takes seconds. A confined compiler
// may neither read nor write the user's, since other programs pass through it. It gets a cache of
// its own, with links into one that holds nothing but standard packages.
#ifndef RUNNER_CACHE_GO_CACHE_H
#define RUNNER_CACHE_GO_CACHE_H

#include "runner/program.h"

// Where the links lead: NULL if there is no such folder, or the program is not in Go. The caller
// frees it.
char *go_cache_shared_folder(const program *self);

// Fills `cache` with the links. Any failure only makes the build slower.
void go_cache_seed(const program *self, const char *tool, const char *cache);

#endif
