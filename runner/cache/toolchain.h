// Tells one compiler from another. Only a wrapper is started for that.
#ifndef RUNNER_CACHE_TOOLCHAIN_H
#define RUNNER_CACHE_TOOLCHAIN_H

#include "runner/cache/fingerprint.h"

// Adds whatever decides what `tool` does when it is started in `folder`. False if that cannot be
// known, as with the shim of an unfamiliar version manager.
bool toolchain_identify(const char *tool, const char *folder, fingerprint *print);

#endif
