// Keeps verdicts that a later run of `judge` has replaced out of the report.
#ifndef REPORT_SUPERSEDED_H
#define REPORT_SUPERSEDED_H

#include "system/json.h"

// Whether it is a table that `judge` has kept beside a newer one, as judge-ID-earlier-N.json.
bool is_earlier_table(const json_object *result);

// Takes from each earlier table the students who are in a later one, and drops it if that leaves
// none. The results are in the order of their files' names.
void drop_superseded_verdicts(json_object *results);

#endif
