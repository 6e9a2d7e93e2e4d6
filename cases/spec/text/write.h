// Writes a case's values as a program is fed them.
#ifndef CASES_SPEC_TEXT_WRITE_H
#define CASES_SPEC_TEXT_WRITE_H

#include "cases/spec/model/values.h"

// Replaces what `out` holds.
void spec_write(const spec_description *spec, const spec_values *values, tl_text *out);

#endif
