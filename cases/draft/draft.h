// Drafts a description of a problem's input from examples of it. See docs/descriptions.md.
//
// A draft is text, for spec_parse. The same examples and answers always give the same one.
#ifndef CASES_DRAFT_DRAFT_H
#define CASES_DRAFT_DRAFT_H

#include "cases/draft/sketch/request.h"

// Starts as `{0}`.
typedef struct {
    tl_text text;
    string_list rules;   // Each of its rules, as a line.
    string_list assumed; // Those of them that no validator has confirmed.
    size_t questions;    // How many were put to the validator.
} input_draft;

void input_draft_free(input_draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(input_draft, input_draft_free)

// Every sample that was read meets the draft. If no layout fits them, that is the error.
bool draft_description(const draft_request *request, input_draft *draft, tl_error *error);

// For a text that has rules alone: appends a layout for spec_request.layout, whose values have the
// `names` of spec_lacks_layout. They go in order, unless only another lets the samples meet the
// rules.
bool draft_layout(const draft_request *request, const string_list *names, tl_text *out,
                  tl_error *error);

// For somebody's own description, which the samples meet: adds the rules that it lacks, that hold
// in every sample and are unlikely to do so by chance. Each can be added as --where adds one.
void draft_suspected_rules(const spec_description *spec, const tl_span *samples,
                           size_t sample_count, string_list *rules);

#endif
