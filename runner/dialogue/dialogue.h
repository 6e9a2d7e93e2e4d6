// Runs a program and its interactor at once, each under its own limits.
#ifndef RUNNER_DIALOGUE_DIALOGUE_H
#define RUNNER_DIALOGUE_DIALOGUE_H

#include "runner/dialogue/relay.h"
#include "runner/executor.h"

typedef struct {
    executor *runs;
    run_order order;      // With no input. The program's `give_up_at` holds for both.
    run_outcome *outcome; // Its output is all that it said.
    bool quick;           // On its quick path if it can be. Afterwards: whether it was.
    bool writes_to_terminal;
} dialogue_party;

// False with no error if a quick path could not be believed. That party is then no longer `quick`,
// and the caller tries again.
bool dialogue_run(dialogue_party parties[DIALOGUE_SIDES], dialogue_record *record, tl_error *error);

#endif
