// The conclusions that are drawn from a benchmark's timings.
#ifndef BENCH_COMPARISON_H
#define BENCH_COMPARISON_H

#include "system/json.h"

// Two runs of one binary can differ by several percent with every appearance of significance, so
// between runs a smaller ratio than this is not believed.
static const double DRIFT_BETWEEN_RUNS = 1.10;

// Adds `summary`: for each benchmark its kind, median and spread, and how it compares with the
// baseline solver or else the fastest program. With an `old` run, also how it compares with itself
// in that. docs/commands.md lists the keys, and bench/ratio.h reads and words the ratios.
//
// With `old` NULL it draws the conclusions of a saved result afresh. Only the comparison with an
// older run stays as it was saved, since that run is not in it.
void put_comparisons(json_object *result, const json_object *old);

// Whether an entry of that summary is somebody's program, and not a solver inside tiltlab.
bool summary_is_of_program(const json_object *entry);

#endif
