// Makes a failing case as small as it will go. One shrinker serves solvers and programs alike.
#ifndef FUZZ_SHRINK_H
#define FUZZ_SHRINK_H

#include "base/translation.h"
#include "fuzz/lab.h"

typedef struct {
    const builtin_problem *builtin;
    bool (*still_fails)(void *context, const void *input);
    void *context;
    double seconds;      // A last guard, which is the only thing here to depend on the machine.
    bool from_corpus;    // Whether the known cases may serve as starts.
    uint64_t candidates; // The most calls of `still_fails`, or 0 for any number.
    const bool *stop;    // NULL, or something that `still_fails` sets to end it early.
} shrink_job;

#define SHRINKING_TIMED_OUT N_("time ran out while shrinking, so another run may give another case")

// Takes steps until no single one keeps the case failing. Steps can get stuck far from the
// smallest case, so it then looks for a smaller start among known and fresh cases, and goes on.
// `input` has room for any case, and gets the best so far. False if the time ran out.
bool shrink_case(const shrink_job *job, void *input);

#endif
