// Reads parameters and their types, however a language spells them.
#ifndef RUNNER_FUNCTIONS_TYPES_H
#define RUNNER_FUNCTIONS_TYPES_H

#include "runner/functions/outline.h"
#include "runner/model/signature.h"

// `name` is empty, or lies within the text and is passed over, as in `int numbers[]`.
value_type type_read(const source_outline *outline, tl_span text, tl_span name, bool is_binding);

// Fills in the parameters, and how many values they take.
typedef enum { TYPE_BEFORE_NAME, TYPE_AFTER_NAME, TYPE_IS_ANNOTATION } type_place;
void parameters_read(const source_outline *outline, tl_span text, type_place place,
                     function_signature *signature);

// Of the first parameter, or else the result, that cannot be passed as JSON. NULL if there is none.
const value_type *signature_unsupported(const function_signature *signature);

// The types that a case's values have, in order. Returns how many there are.
size_t signature_value_types(const function_signature *signature,
                             value_type types[MOST_PARAMETERS]);

bool signature_has_use(const function_signature *signature, parameter_use use);

// Whether it returns a pointer to a list, and has no way to tell how long that is.
bool signature_lacks_length(const function_signature *signature);

#endif
