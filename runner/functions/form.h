// How a language's sources become programs when they are functions, or go with a grader.
#ifndef RUNNER_FUNCTIONS_FORM_H
#define RUNNER_FUNCTIONS_FORM_H

#include "runner/functions/types.h"
#include "runner/model/program_data.h"

#define JVM_CALLER "support/functions/Call.java"

// Whether a function in no class may have another name than `solution`, as it has on LeetCode.
typedef enum {
    NAMED_BY_SITE,  // Only the problem's own, unless it is a reference.
    NAMED_IF_KNOWN, // Any, once the problem is known to be one of functions.
    NAMED_FREELY,
} function_naming;

struct function_form {
    void (*outline)(source_outline *self);
    void (*read_signature)(const source_outline *outline, const definition *found,
                           function_signature *signature);
    function_naming naming;
    bool has_only_doubles; // For numbers, so that a large whole one may lose digits.

    // These fill in the program's `adapter`. The first is also called for a source in which no
    // function was found, so that its errors are those that the site would show.
    bool (*wrap)(program *self, const source_outline *outline, tl_error *error);
    bool (*join_grader)(program *self, tl_span grader, tl_error *error); // May be NULL.

    // Writing a call. With no `open_list`, lists are as in JSON; it returns what closes one.
    const char *(*open_list)(const value_type *type, int level, tl_text *out);
    const char *(*number_suffix)(const value_type *type); // May be NULL.
    const char *new_instance;                             // What comes before a method's name.
    bool capitalises_words;                               // True, False and None.
    bool escapes_dollar;
};

extern const function_form C_FUNCTIONS, JAVA_FUNCTIONS, JAVASCRIPT_FUNCTIONS, KOTLIN_FUNCTIONS,
    PYTHON_FUNCTIONS;

#endif
