// Bytes from a file or from memory, with UTF-16 turned into UTF-8 on the way.
#ifndef SOLVER_SOURCE_H
#define SOLVER_SOURCE_H

#include "tiltlab/text.h"

#include <sys/types.h>

typedef struct {
    int descriptor; // Negative for memory.
    tl_span memory;
    enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } encoding;
    unsigned char held[2]; // Read, but not yet passed on.
    size_t held_count;
} text_source;

enum { SOURCE_LEAST_ROOM = 16 };

// Fills part of `room`. Returns how much, 0 at the end, or -1 with errno set.
ssize_t tl_source_read(text_source *source, char *room, size_t size);

#endif
