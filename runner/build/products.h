// Moves what a build made between its scratch folder and the cache.
#ifndef RUNNER_BUILD_PRODUCTS_H
#define RUNNER_BUILD_PRODUCTS_H

#include "runner/model/program_data.h"

// `attempt` is the number of the one that built it.
void products_store(const program *self, size_t attempt, const cache_key *key);

// Copies them into the program's folder, so that no eviction can touch them, and sets `tool`.
bool products_restore(program *self, size_t attempt_count, size_t *attempt, const cache_key *key);

#endif
