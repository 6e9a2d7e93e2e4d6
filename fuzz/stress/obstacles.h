// Failures that have nothing to do with the algorithm: the wrong file, or extra output.
#ifndef FUZZ_STRESS_OBSTACLES_H
#define FUZZ_STRESS_OBSTACLES_H

#include "fuzz/stress/search.h"

// If experiment shows that one of these is the cause, appends a sentence and returns true.
bool explain_obstacle(const puzzle *subject, examiner *judge, const failure *found, tl_text *out);

#endif
