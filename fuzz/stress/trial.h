// One run of somebody's program on one case, with its output judged.
#ifndef FUZZ_STRESS_TRIAL_H
#define FUZZ_STRESS_TRIAL_H

#include "fuzz/lab.h"
#include "runner/executor.h"
#include "runner/verdict.h"

// For one thread. The fields describe the last trial.
typedef struct {
    executor runner;
    tl_call oracle;
    tl_text input;
    tl_answer expected;
    verdict result;
    bool was_quick;
    bool may_be_quick; // Cleared for good when the quick way fails.
    double cut_off;    // A shorter time limit for now, or zero.
    tl_error error;    // Once set, every trial counts as passed.
} examiner;

typedef enum { RUN_FRESH, RUN_QUICK } run_manner;

void examiner_open(examiner *judge, const tl_problem *problem, const program *subject);
void examiner_close(examiner *judge);

verdict examine(examiner *judge, const void *input, run_manner manner);

// Feeds `text` in a fresh process, and judges the output as an answer to `input`.
verdict examine_fed(examiner *judge, const void *input, tl_span text);

// Appends why the last trial did not pass, safe to print.
void examiner_describe(const examiner *judge, const void *input, tl_text *out);

static inline tl_span examiner_output(const examiner *judge) {
    return tl_text_span(&judge->runner.outcome.output);
}

#endif
