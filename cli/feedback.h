// judge --feedback: one file for each student, made from nothing but that student's programs.
#ifndef CLI_FEEDBACK_H
#define CLI_FEEDBACK_H

#include "cli/entrants.h"
#include "judge/judgement.h"
#include "judge/students.h"

// Starts as `{0}`. Without --feedback it stays so, and every function does nothing.
typedef struct {
    const options *given;
    const entrants *class;
    students roll;
    const test_suite *suite;
    const judgement *outcomes;
    char **paths; // For each program its student's file, once that is written.
} feedback;

// Before anything is judged. Fails if a file would be replaced that is no earlier feedback.
bool feedback_open(feedback *self, const options *given, const entrants *class, tl_error *error);

// Writes at once what judging has found, which an interruption then cannot lose.
void feedback_write_verdicts(feedback *self, const test_suite *suite, const judgement *outcomes,
                             tl_error *error);

// Writes the files of those who failed anew, with the case shrunk and explained.
void feedback_explain(const feedback *self, tl_error *error);

void feedback_close(feedback *self);

#endif
