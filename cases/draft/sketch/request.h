// What a draft is made from.
#ifndef CASES_DRAFT_SKETCH_REQUEST_H
#define CASES_DRAFT_SKETCH_REQUEST_H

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

#endif
