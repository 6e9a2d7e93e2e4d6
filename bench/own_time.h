// Times a compiled program without its start-up, by runner/support/supervisor/stopwatch.h.
#ifndef BENCH_OWN_TIME_H
#define BENCH_OWN_TIME_H

#include "judge/trial/trial.h"

// Starts as `{0}`, which is closed, and may not move while it is open.
typedef struct {
    bool works;      // So far every run was timed, and gave a right answer.
    program watched; // Borrows all that it holds.
    program_tester tester;
} own_timer;

void own_timer_open(own_timer *self, const problem_model *problem, const program *built);
void own_timer_close(own_timer *self);

// The CPU seconds of one run. If there are none, it returns 0 and `works` becomes false. That is no
// verdict, since only a fresh process gives those.
double own_timer_run(own_timer *self, const test_case *item);

// Ends the fork server. All its runs share one layout of memory, which may be a lucky one.
void own_timer_rest(own_timer *self);

#endif
