// Runs a program on the cases that can tell suspects apart, on several threads.
#ifndef JUDGE_HINTS_PROBING_H
#define JUDGE_HINTS_PROBING_H

#include "judge/hints/evidence.h"
#include "system/memo.h"

enum { MOST_WATCHED = 12 };

// The caller sets the first five, and ends it with prober_close.
typedef struct {
    program_tester *tester;
    const failure *found;
    trial_manner manner;
    int jobs;
    _Atomic double deadline; // A run that is under way then is abandoned.

    const _Atomic double *called_off_at; // The caller's own `give_up_at`.
    const problem_fault *misreading; // While the program has passed every probe that it rewrote.
    evidence known;
    program_tester *helpers; // For the jobs after the first.
    memo seen;
    uint64_t drawn;
} prober;

// Cases are drawn until there are so many plain probes, and so many on which the first of the
// watched errs, and some on which each of the others differs from it; or until the draws are used
// up.
typedef struct {
    uint64_t draws;
    int plain, erring;
    const suspect *watched;
    size_t watched_count; // At most MOST_WATCHED.
} probe_round;

// Takes the finding as the first probe.
void prober_start(prober *state);

// Returns false if the time is up or a trial broke.
bool prober_run(prober *state, probe_round round);

// Leaves any error with the caller's tester.
void prober_close(prober *state);

#endif
