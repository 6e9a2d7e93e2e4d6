// The sections, one for each kind of result. Each adds at least one line to the summary.
#ifndef REPORT_SECTIONS_H
#define REPORT_SECTIONS_H

#include "report/page.h"

// programs.c
void page_stress(page *out, const json_object *result);
void page_guided(page *out, const json_object *result);
void page_hardest(page *out, const json_object *result);

// searches.c
void page_check(page *out, const json_object *result);
void page_audit(page *out, const json_object *result);
void page_fuzz(page *out, const json_object *result);
void page_census(page *out, const json_object *result);

void page_judge(page *out, const json_object *result);  // verdicts.c
void page_suite(page *out, const json_object *result);  // suite.c
void page_speeds(page *out, const json_object *result); // speeds.c

#endif
