// How a build is kept in the cache: under which key, and as what entry.
#ifndef RUNNER_BUILD_CACHED_H
#define RUNNER_BUILD_CACHED_H

#include "runner/model/program_data.h"

// Of building `source` by the first of these patterns that works, with the program's flags, headers
// and compiler. False if the result could depend on something that the key does not cover.
bool build_key_make(const program *self, const char *const *patterns, tl_span source,
                    cache_key *key);

// Stores what the build made. `attempt` is the number of the one that built it.
void products_store(const program *self, size_t attempt, const cache_key *key);

// Copies that into the program's folder, so that no eviction can touch it, and sets `tool`.
bool products_restore(program *self, size_t attempt_count, size_t *attempt, const cache_key *key);

// For what depends on nothing but the tool that the command starts. False if that cannot be told.
bool tool_key_make(const program *self, const char *command, cache_key *key);

#endif
