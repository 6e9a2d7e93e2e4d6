// The key under which a build is cached.
#ifndef RUNNER_BUILD_BUILD_KEY_H
#define RUNNER_BUILD_BUILD_KEY_H

#include "runner/model/program_data.h"

// Of building `source` by the first of these patterns that works, with the program's flags, headers
// and compiler. False if the result could depend on something that the key does not cover.
bool build_key_make(const program *self, const char *const *patterns, tl_span source,
                    cache_key *key);

#endif
