// One self-contained page from the results that are saved in a folder.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "system/strings.h"

// Writes FOLDER/report.html. For each file that it cannot use, it adds the reason to `skipped`.
bool report_write(const char *folder, string_list *skipped, tl_error *error);

#endif
