// Grows a case by editing its text, up to the bounds that a validator accepts.
#ifndef CASES_GROWING_GROW_H
#define CASES_GROWING_GROW_H

#include "tiltlab/text.h"

#include <stdint.h>

typedef enum { TEXT_LEGAL, TEXT_ILLEGAL, TEXT_STOP } legality;

// `complaint` arrives empty and takes the validator's standard error, which may name a bound.
typedef struct {
    void *context;
    legality (*validate)(void *context, tl_span text, tl_text *complaint);
} case_validator;

// One for each thread and problem. It remembers the bounds that it has learnt.
typedef struct text_grower text_grower;

text_grower *grower_new(void);
void grower_free(text_grower *grower);

// The ways that catch most come first.
enum { GROWTH_WAYS = 13 };

// Whether a way uses the bytes that it is allowed, or only changes values.
bool growth_way_enlarges(int way);

// Grows a legal case in one of the ways, to at most `most_bytes`. True only if `grown` now holds a
// text that the validator accepted and that differs from the base.
bool text_grow(text_grower *grower, tl_span base, int way, uint64_t seed, size_t most_bytes,
               const case_validator *validator, tl_text *grown);

#endif
