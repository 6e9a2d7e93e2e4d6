// Decides from two results whether a change made something slower. docs/speed.md has the rules.
#ifndef BENCH_GATE_H
#define BENCH_GATE_H

#include "system/json.h"

typedef enum { GATE_PASSED, GATE_FAILED, GATE_UNDECIDED } gate_verdict;

typedef struct {
    double percent; // The slowdown that is allowed.
    bool is_forced; // It decides even between processors or builds that differ.
} gate_rule;

// Fails for a saved run with a damaged timing, which would go uncompared, or too few for an
// interval.
bool gate_check_saved_run(const json_object *old, const char *path, tl_error *error);

// Adds `gate` to a result that put_comparisons has compared with `old`. An undecided one has a
// `reason`.
gate_verdict put_gate(json_object *result, const json_object *old, gate_rule rule);

#endif
