// Sees through what stands on PATH in a compiler's place: ccache, or somebody's script.
#ifndef RUNNER_CACHE_WRAPPERS_H
#define RUNNER_CACHE_WRAPPERS_H

#include "runner/cache/fingerprint.h"

// If `tool` is a wrapper, adds what it leads to when it is started in `folder`. False if that
// cannot be known.
bool wrapper_identify(const char *tool, const char *folder, fingerprint *print);

#endif
