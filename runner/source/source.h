// What has to be known about, or done to, a source file before a compiler will take it.
#ifndef RUNNER_SOURCE_SOURCE_H
#define RUNNER_SOURCE_SOURCE_H

#include "tiltlab/text.h"

// Whether a Python source seems to make a set or take a hash. A guess, good only for pacing.
bool source_suggests_hashing(tl_span source);

#endif
