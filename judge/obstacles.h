// Failures that have nothing to do with the algorithm: the wrong file, or extra output.
#ifndef JUDGE_OBSTACLES_H
#define JUDGE_OBSTACLES_H

#include "judge/trial.h"

// If experiment shows that one of these is the cause, appends a sentence and returns true.
bool explain_obstacle(tester *bench, const failure *found, trial_manner manner, tl_text *out);

#endif
