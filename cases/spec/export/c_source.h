// Writes a description as constant data in C, so that a program needs no parser to have it.
#ifndef CASES_SPEC_EXPORT_C_SOURCE_H
#define CASES_SPEC_EXPORT_C_SOURCE_H

#include "cases/spec/model/description.h"

// Appends a header that defines `static const spec_description description`.
void spec_write_c_source(const spec_description *spec, tl_text *out);

#endif
