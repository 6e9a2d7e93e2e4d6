// The edits that make a failing program pass, in a result and on the terminal.
#ifndef CLI_FINDINGS_REPAIR_H
#define CLI_FINDINGS_REPAIR_H

#include "cli/output/terminal.h"
#include "judge/repair/result.h"

void put_repair(json_object *result, const repair_result *repair);

void print_repair(FILE *out, const json_object *result);

// Only the lines, for a student who is to find the edit.
void print_repair_lines(FILE *out, const json_object *result);

#endif
