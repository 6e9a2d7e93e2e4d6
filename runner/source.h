// What has to be known about, or done to, a source file before a compiler will take it.
#ifndef RUNNER_SOURCE_H
#define RUNNER_SOURCE_H

#include "tiltlab/text.h"

// Makes the text UTF-8 with no byte-order mark. Returns the encoding it had, for _(), or NULL if
// it is unchanged but for that mark.
const char *source_to_utf8(tl_text *source);

// Whether a Python source seems to make a set or take a hash. A guess, good only for pacing.
bool source_suggests_hashing(tl_span source);

#endif
