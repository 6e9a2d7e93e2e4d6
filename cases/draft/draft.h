// Drafts a description of a problem's input from examples of it. docs/drafts.md has the manual.
//
// A draft is text, for spec_parse. The same examples and answers always give the same one.
#ifndef CASES_DRAFT_DRAFT_H
#define CASES_DRAFT_DRAFT_H

#include "cases/spec/model/description.h"
#include "system/strings.h"

typedef enum { DRAFT_LEGAL, DRAFT_ILLEGAL, DRAFT_STOP } draft_answer;

// `complaint` arrives empty and takes the validator's standard error, which may name a bound.
typedef struct {
    void *context;
    draft_answer (*ask)(void *context, tl_span text, tl_text *complaint);
} draft_validator;

enum { DRAFT_MOST_QUESTIONS = 300 };

typedef struct {
    // Legal inputs in UTF-8: samples, tests, a generator's cases. Of many or large ones only the
    // shortest are read.
    const tl_span *samples;
    size_t sample_count;
    const draft_validator *validator; // Or NULL. After DRAFT_STOP the rest is guessed.

    bool is_for_function; // Then a sample has a JSON value on a line for each parameter.
    const spec_parameter *parameters;
    size_t parameter_count;

    tl_span rules; // For draft_layout: the text that has them. It may be empty.
} draft_request;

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
