// Makes a description from what the user wrote or pasted. docs/descriptions.md has the language.
#ifndef CASES_SPEC_PARSE_PARSE_H
#define CASES_SPEC_PARSE_PARSE_H

#include "cases/spec/model/description.h"
#include "system/strings.h"

typedef struct {
    const char *name;   // For messages.
    tl_span text;       // In UTF-8.
    char *const *where; // More rules, or NULL.
    tl_span layout;     // For a text that has rules alone: one that was drafted.

    bool is_for_function; // Then the parameters are the layout.
    const spec_parameter *parameters;
    size_t parameter_count;
} spec_request;

// NULL after an error, which has a line, a column and a suggestion. Sentences for the user, such as
// what was not read, go to `notes` unless that is NULL.
spec_description *spec_parse(const spec_request *request, string_list *notes, tl_error *error);
void spec_free(spec_description *spec); // Accepts NULL.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(spec_description, spec_free)

// Whether the text has rules and no layout. Then `names` has what they name, by first mention, with
// "_i" after one that has a subscript.
bool spec_lacks_layout(tl_span text, string_list *names);

#endif
