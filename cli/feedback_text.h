// The text of a student's feedback.
#ifndef CLI_FEEDBACK_TEXT_H
#define CLI_FEEDBACK_TEXT_H

#include "cli/terminal.h"
#include "judge/class.h"
#include "judge/judgement.h"

void feedback_add_heading(page *sheet, const char *student_name, const task *problem);

// Whether a file starts with such a heading.
bool is_feedback(tl_span contents);

// `finding` has the keys of a result of `stress`. If it is NULL, the failing test is shown as it
// is.
void feedback_add_program(page *sheet, const submission *entry, const test_suite *suite,
                          const judgement *judged, const json_object *finding);

#endif
