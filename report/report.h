// One self-contained page from the results that are saved in a folder.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "report/problem_facts.h"
#include "system/json.h"
#include "system/strings.h"

// An array of the folder's results, which the caller releases. For each file that it cannot use,
// it adds the reason to `skipped`.
json_object *report_load(const char *folder, string_list *skipped);

// Writes FOLDER/report.html.
bool report_write(const char *folder, const json_object *results, const string_list *skipped,
                  const problem_facts *facts, tl_error *error);

#endif
