// Times people's programs against each other and against the problem's compiled-in solvers.
#ifndef BENCH_PROGRAMS_H
#define BENCH_PROGRAMS_H

#include "judge/grade/class.h"
#include "judge/grade/judge_all.h"
#include "system/json.h"

typedef struct {
    const test_suite *suite; // Programs must pass all of it, and are timed on part of it.
    const submissions *handed_in;
    const program_request *requests; // One for each of those.
    double seconds; // Rounds go on for about this long, within a least and a greatest number.
} program_bench;

// Returns a result in Google Benchmark's format, with the workload "suite" and a list `programs`
// in which each has its verdict. One that did not pass has no timings. NULL after an error.
json_object *bench_programs(const program_bench *job, tl_error *error);

#endif
