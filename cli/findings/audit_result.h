// The result of `tiltlab check` on a problem's own programs: as JSON, as saved files, and as text.
#ifndef CLI_FINDINGS_AUDIT_RESULT_H
#define CLI_FINDINGS_AUDIT_RESULT_H

#include "cli/findings/findings.h"
#include "judge/stress/audit.h"

// With the case that shows a flaw, if there is one, whose files are then saved.
json_object *audit_result_record(const output_options *given, const stress_job *job,
                                 const audit_result *audit, double seconds, tl_error *error);
void audit_result_print(const json_object *result);

// The findings of a check on a folder or a package, or that there are none.
void print_flaws(const json_object *result);

#endif
