// One self-contained page from the results that are saved in a folder.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "report/problem_facts.h"

// Writes FOLDER/report.html. For each file that it cannot use, it adds the reason to `skipped`.
bool report_write(const char *folder, const problem_facts *facts, string_list *skipped,
                  tl_error *error);

#endif
