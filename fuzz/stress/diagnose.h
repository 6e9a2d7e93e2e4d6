// Names the likely mistake behind a failure, or keeps quiet: a wrong hint is worse than none.
#ifndef FUZZ_STRESS_DIAGNOSE_H
#define FUZZ_STRESS_DIAGNOSE_H

#include "fuzz/stress/search.h"

typedef struct {
    const known_fault *likely;
    const known_fault *twin; // Another that behaved just the same, so that it may as well be that.
} diagnosis;

// Runs the program on fresh cases chosen to tell the faults apart, for a few seconds at most.
diagnosis diagnose(const puzzle *subject, examiner *judge, const failure *found);

#endif
