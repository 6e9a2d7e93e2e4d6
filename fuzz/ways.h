// Words for the ways in which a fault can be made.
#ifndef FUZZ_WAYS_H
#define FUZZ_WAYS_H

#include "fuzz/lab.h"

// The translated words that follow the fault's summary, for the caller to free; or NULL.
char *way_describe(const known_fault *fault, int way);

#endif
