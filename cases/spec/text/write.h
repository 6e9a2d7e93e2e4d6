// Writes a case's values as a program is fed them.
#ifndef CASES_SPEC_TEXT_WRITE_H
#define CASES_SPEC_TEXT_WRITE_H

#include "cases/spec/model/values.h"

// Replaces what `out` holds.
void spec_write(const spec_description *spec, const spec_values *values, tl_text *out);

// The same, up to where this cell's value or list begins.
void spec_write_before(const spec_description *spec, const spec_values *values,
                       const spec_cell *cell, tl_text *out);

// These append.
void spec_write_value(const spec_variable *variable, int64_t value, tl_text *out);
void spec_write_word(const spec_rows *word, tl_text *out);

#endif
