// testlib.h, compiled once for all the sources that begin by including it; and for a source that is
// one of many, <bits/stdc++.h> too.
#ifndef RUNNER_PRECOMPILED_H
#define RUNNER_PRECOMPILED_H

#include "runner/program.h"

// Puts the compiled header where this attempt's compiler finds it before the header itself. False
// if that does not apply to the source, or fails.
bool precompiled_offer(const program *self, const build_attempt *attempt);

void precompiled_withdraw(const program *self);

// Where it lies while it is offered. The caller frees it.
char *precompiled_path(const program *self);

#endif
