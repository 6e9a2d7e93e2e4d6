// Reads a case's text by its description.
#ifndef CASES_SPEC_TEXT_READ_H
#define CASES_SPEC_TEXT_READ_H

#include "cases/spec/model/values.h"

typedef enum {
    READ_EXACTLY,  // Only what spec_write could have written.
    READ_AS_SAVED, // Whatever its blanks, kind of line end and empty lines.
} spec_reading;

// By the layout alone. If it does not fit, `why` names the line and the value; it may be NULL.
bool spec_read(const spec_description *spec, tl_span text, spec_reading how, spec_values *out,
               tl_text *why);

// The same, and it must meet every rule. `why` then also names the one that it breaks.
bool spec_validate(const spec_description *spec, tl_span text, spec_reading how, spec_values *out,
                   tl_text *why);

#endif
