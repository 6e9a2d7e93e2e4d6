// The key under which a build is cached.
#ifndef RUNNER_CACHE_BUILD_KEY_H
#define RUNNER_CACHE_BUILD_KEY_H

#include "runner/build/attempts.h"
#include "runner/cache/fingerprint.h"

// Of building `source` by the first of these attempts that works, with the program's flags, headers
// and compiler. False if the result could depend on something that the key does not cover.
bool build_key_make(const program *self, const build_attempt *attempts, size_t count,
                    tl_span source, cache_key *key);

#endif
