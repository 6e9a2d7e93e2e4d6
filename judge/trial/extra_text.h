// Tells by experiment whether a program prints more than its answers, such as debug lines.
#ifndef JUDGE_TRIAL_EXTRA_TEXT_H
#define JUDGE_TRIAL_EXTRA_TEXT_H

#include "judge/trial/trial.h"

// Starts as `{0}`, which is none. The caller frees the sample.
typedef struct {
    output_filter output_filter; // Picks out the answer.
    tl_text sample;              // A piece of the extra text, safe to print.
    bool ran_out_of_time;
} extra_text;

// Tries a fixed number of cases. The time is only a guard.
extra_text extra_text_find(program_tester *tester, const failure *found, trial_manner manner,
                           double seconds);

#endif
