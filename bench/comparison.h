// The conclusions that are drawn from a benchmark's timings.
#ifndef BENCH_COMPARISON_H
#define BENCH_COMPARISON_H

#include "system/json.h"

// Two runs of one binary can differ by several percent with every appearance of significance, so
// between runs a smaller ratio than this is not believed.
static const double DRIFT_BETWEEN_RUNS = 1.10;

// Adds `summary`: for each benchmark its kind, median and spread, and how it compares with the
// baseline solver or else the fastest program. With an `old` run, also how it compares with itself
// in that. docs/speed.md lists the keys, and bench/ratio.h reads and words the ratios.
//
// Keys that are there already are kept. So with `old` NULL it brings a saved result of any release
// up to date, as far as its timings allow.
void put_comparisons(json_object *result, const json_object *old);

// Whether an entry of that summary is somebody's program, and not a solver inside tiltlab.
bool summary_is_of_program(const json_object *entry);

#endif
