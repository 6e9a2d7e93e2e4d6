// Runs a program on a suite, in fresh processes and under the limits.
#ifndef JUDGE_SUITE_JUDGING_H
#define JUDGE_SUITE_JUDGING_H

#include "judge/suite/suite.h"

// Starts as `{0}` and ends with judgement_free.
typedef struct {
    tl_error error;  // If set, the program could not be judged, and has no verdict.
    verdict verdict; // That of the first case that failed, in more than layout if any did.
    size_t passed, wrong_answers, run;
    double worst_seconds;
    int64_t peak_bytes;
    const char *first_failure;      // A name that the suite owns, or NULL,
    const test_case *failed_case;   // its case,
    uint32_t variation;             // and that of the run.
    const test_case *failed_sample; // The first sample that failed, or NULL.
    tl_text detail;
    tl_text output, errors; // Of that run: the start of the one, and the end of the other.
    size_t output_bytes;
} judgement;

// A program that has been built, or that does not compile.
void judge_program(const test_suite *suite, const program *tested, judgement *result);

void judgement_free(judgement *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(judgement, judgement_free)

#endif
