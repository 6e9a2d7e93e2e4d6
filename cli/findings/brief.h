// A finding on one screen. The case is shown at once, and its cause once that is known.
#ifndef CLI_FINDINGS_BRIEF_H
#define CLI_FINDINGS_BRIEF_H

#include "system/json.h"

// With `verbose` these print all of it.
void print_finding_case(const json_object *result, bool verbose);
void print_finding_cause(const json_object *result, bool verbose);

// What it ran on, in one row, and the command to run next.
void print_closing_lines(const json_object *result);

#endif
