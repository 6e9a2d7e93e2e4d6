// Asks about a sample in which one token is changed.
#ifndef CASES_DRAFT_LEARN_PATCH_H
#define CASES_DRAFT_LEARN_PATCH_H

#include "cases/draft/learn/asking.h"
#include "cases/draft/sketch/sketch.h"

typedef struct {
    const sketch *draft;
    asking *questions;
    const field *column;
    size_t row;
} token_place;

// How many of the field's first rows are worth changing: those of the short samples. None of a
// function's are.
size_t patchable_rows(const sketch *draft, const field *column);

draft_answer ask_with_token(const token_place *place, tl_span token);

#endif
