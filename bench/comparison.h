// The conclusions that are drawn from a benchmark's timings.
#ifndef BENCH_COMPARISON_H
#define BENCH_COMPARISON_H

#include "system/json.h"

// Adds `summary`: for each benchmark its median and spread, and how it compares with the baseline
// solver or else the fastest program. With an `old` run, also how it compares with itself in that.
void put_comparisons(json_object *result, const json_object *old);

#endif
