// What every program of an exported package needs: its input, and the statuses that Kattis wants.
#ifndef PROBLEM_BUILTIN_PACKAGE_STREAM_H
#define PROBLEM_BUILTIN_PACKAGE_STREAM_H

#include "tiltlab/text.h"

#include <stdio.h>

enum { EXIT_ACCEPTED = 42, EXIT_REJECTED = 43 };

static inline tl_text read_stream(FILE *stream) {
    tl_text text = {0};
    char block[1 << 16];
    for (size_t count; (count = fread(block, 1, sizeof block, stream)) > 0;)
        tl_text_append(&text, block, count);
    return text;
}

#endif
