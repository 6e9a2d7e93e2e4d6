// The tables of `tiltlab bench`.
#ifndef CLI_OUTPUT_TIMINGS_H
#define CLI_OUTPUT_TIMINGS_H

#include "bench/comparison.h"

void print_timings(const json_object *result);

#endif
