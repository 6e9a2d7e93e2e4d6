// Whether two runs of a benchmark were enough alike for their times to be compared. What a result
// does not record counts as no difference.
#ifndef BENCH_LIKENESS_H
#define BENCH_LIKENESS_H

#include "system/json.h"

enum { USUAL_WORKLOAD_SEED = 13460 }; // Also that of a saved run that names none.

bool runs_share_processor(const json_object *result, const json_object *old);

// Only the solvers depend on how tiltlab was built, so this holds for any runs of programs.
bool runs_share_optimisation(const json_object *result, const json_object *old);

bool runs_share_cases(const json_object *result, const json_object *old, const char *workload);

// Adds `notes` to a result that has its summary: a sentence for each reason to doubt its times, or
// their comparison with `old`, which may be NULL.
void put_doubts(json_object *result, const json_object *old);

#endif
