// How a case reaches a program, and how its output comes back. Nothing else in judge/ knows:
// another kind of problem, such as one with named files, is a module that `deliver` chooses.
#ifndef JUDGE_TRIAL_DELIVERY_H
#define JUDGE_TRIAL_DELIVERY_H

#include "runner/executor.h"

typedef struct {
    run_order order; // Its input is the case.
    bool quick;      // On the program's quick path if it can be. Afterwards: whether it was.
} delivery;

// Leaves what is to be judged in the outcome's `output`. False if tiltlab or the machine failed.
bool deliver(executor *runs, delivery *how, run_outcome *outcome, tl_error *error);

#endif
