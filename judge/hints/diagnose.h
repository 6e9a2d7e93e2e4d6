// Names the likely mistake behind a failure, or keeps quiet: a wrong hint is worse than none.
#ifndef JUDGE_HINTS_DIAGNOSE_H
#define JUDGE_HINTS_DIAGNOSE_H

#include "judge/survey/survey.h"

typedef struct {
    const problem_fault *fault;
    const char *where; // NULL, or words that follow its summary: "but only when tilting left".
} named_fault;

// `{0}` is no hint. It owns nothing.
typedef struct {
    size_t count;
    named_fault named[2];
    bool together; // The program makes both. Otherwise either would have the same effect.
    // Those whose model does as the program does. Empty if several different ones do.
    fault_combination combination;
} diagnosis;

// Runs the program on fresh cases chosen to tell the faults apart, until that is decisive or the
// runs that usually fit into the seconds are used up.
diagnosis diagnose(survey *runs, const failure *found, double seconds);

// Appends what the mistakes are and how to mend them.
void diagnosis_write(const diagnosis *hint, tl_text *out);

#endif
