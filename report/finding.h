// A case on which something fails, and all that explains it.
#ifndef REPORT_FINDING_H
#define REPORT_FINDING_H

#include "report/page.h"

// The right play on a case, and beside it the one behind `output`, unless that is NULL. `title` is
// that of the first. Of an answer with many values, the first that is not as `expected` is told.
// Returns whether there was anything to tell.
bool page_plays(page *out, const char *title, tl_span input, tl_span expected,
                const wrong_output *output);

// These take an object with the keys of `stress`.
void page_causes(page *out, const json_object *finding);    // The hint and the observations.
void page_streams(page *out, const json_object *finding);   // The input and the outputs.
void page_told_case(page *out, const json_object *finding); // The plays.

// The command that repeats a finding, and where its case is saved.
void page_whereabouts(page *out, const json_object *finding);

#endif
