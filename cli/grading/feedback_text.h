// The text of a student's feedback.
#ifndef CLI_GRADING_FEEDBACK_TEXT_H
#define CLI_GRADING_FEEDBACK_TEXT_H

#include "cli/output/terminal.h"
#include "judge/grade/review.h"

void feedback_add_heading(FILE *out, const char *student_name, const problem_model *problem);

// Starts as `{0}`, which is nothing.
typedef struct {
    json_object *finding; // With the keys of a result of `stress`.
    bool may_be_shown;
} explained_failure;

// Of a hidden test it gives the number alone.
void feedback_add_program(FILE *out, const submission *entry, const reviewer *tests,
                          const judgement *judged, explained_failure explained);

#endif
