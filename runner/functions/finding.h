// Finds the function by which a source solves a problem.
#ifndef RUNNER_FUNCTIONS_FINDING_H
#define RUNNER_FUNCTIONS_FINDING_H

#include "runner/functions/form.h"

// Its spans point into the source.
typedef struct {
    source_outline outline;
    function_signature signature; // With no name if there is none.
    tl_span rival;                // Another that might be meant as well, or empty.
    bool is_guess;                // It is only the one that no other calls, and is in no class.
} found_function;

// For a language that has a form. The kind's `function` may be NULL.
found_function function_find(const language *row, tl_span source, const program_kind *kind);
void found_function_free(found_function *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(found_function, found_function_free)

// Whether it is to be called, in a problem whose solutions are functions. Test prints do not stop
// that, nor does a `main` that can be left out.
bool function_is_called(const found_function *found, const program_kind *kind);

// False, with an error of that kind, if it is in doubt or has a type that is not supported.
bool function_is_usable(const found_function *found, const char *path, tl_error_kind kind,
                        tl_error *error);

#endif
