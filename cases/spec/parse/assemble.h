// Makes a description from a sorted text, step by step.
#ifndef CASES_SPEC_PARSE_ASSEMBLE_H
#define CASES_SPEC_PARSE_ASSEMBLE_H

#include "cases/spec/parse/meaning/structure.h"

// `all` has its parser and its settings. With `is_json` the parameters are the layout.
void description_assemble(structure *all, document *text, const spec_parameter *parameters,
                          size_t parameter_count, spec_description *out);

#endif
