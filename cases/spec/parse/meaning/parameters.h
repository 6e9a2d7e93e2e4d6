// Makes the tree of lists from a function's parameters.
#ifndef CASES_SPEC_PARSE_MEANING_PARAMETERS_H
#define CASES_SPEC_PARSE_MEANING_PARAMETERS_H

#include "cases/spec/parse/meaning/structure.h"

// The claims tell how deep a parameter is, where its declaration does not.
void lists_from_parameters(structure *all, const spec_parameter *parameters, size_t count,
                           const pointers *claims);

#endif
