// Names the catalogue's fault behind a solver's wrong answer, or keeps quiet: a wrong hint is worse
// than none.
#ifndef FUZZ_HINT_H
#define FUZZ_HINT_H

#include "fuzz/catalogue.h"

// Appends the mistake and how to mend it, if a fault gives the guarded solver's own answers on
// `input` and on many other cases.
void hint_write(const builtin_problem *builtin, const tl_solver *solver, const void *input,
                tl_text *out);

#endif
