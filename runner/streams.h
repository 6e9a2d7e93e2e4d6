// The files in memory through which a program reads and writes.
#ifndef RUNNER_STREAMS_H
#define RUNNER_STREAMS_H

#include "tiltlab/text.h"

// Each of these has a descriptor in an array of STREAM_COUNT.
enum { INPUT_STREAM, OUTPUT_STREAM, ERROR_STREAM, SIDE_STREAM, STREAM_COUNT };

// Empties the outputs, fills the inputs and rewinds all. On failure errno is set.
bool streams_reset(const int streams[STREAM_COUNT], tl_span input, tl_span side);

size_t stream_size(int stream);

// Appends the bytes from `from` up to `to`.
void stream_read(int stream, size_t from, size_t to, tl_text *out);

#endif
