// Makes a failing case as small as it will go. One shrinker serves solvers and programs alike.
#ifndef FUZZ_SHRINK_H
#define FUZZ_SHRINK_H

#include "fuzz/lab.h"

typedef struct {
    const builtin_problem *builtin;
    bool (*still_fails)(void *context, const void *input);
    void *context;
    double seconds;   // After this long the best so far is kept.
    bool from_corpus; // Whether the known cases may serve as starts.
} shrink_job;

// Takes steps until no single one keeps the case failing. Steps can get stuck far from the
// smallest case, so it then looks for a smaller start among known and fresh cases, and goes on.
// `input` has room for any case.
void shrink_case(const shrink_job *job, void *input);

#endif
