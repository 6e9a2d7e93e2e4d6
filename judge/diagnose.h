// Names the likely mistake behind a failure, or keeps quiet: a wrong hint is worse than none.
#ifndef JUDGE_DIAGNOSE_H
#define JUDGE_DIAGNOSE_H

#include "judge/trial.h"

typedef struct {
    const task_fault *likely;
    const task_fault *twin; // Another that behaved just the same, so that it may as well be that.
} diagnosis;

// Runs the program on fresh cases chosen to tell the faults apart, for a few seconds at most.
diagnosis diagnose(tester *bench, const failure *found, trial_manner manner);

#endif
