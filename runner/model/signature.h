// What a solution's function takes and returns. Spans point into its source.
#ifndef RUNNER_MODEL_SIGNATURE_H
#define RUNNER_MODEL_SIGNATURE_H

#include "tiltlab/text.h"

enum { MOST_PARAMETERS = 32, DEEPEST_TYPE = 32 };

typedef enum {
    VALUE_UNKNOWN,
    VALUE_WHOLE,
    VALUE_REAL,
    VALUE_BOOLEAN,
    VALUE_CHARACTER,
    VALUE_STRING,
    VALUE_UNSUPPORTED,
} value_kind;

// How a language spells one level of a list.
typedef enum { LEVEL_LIST, LEVEL_ARRAY, LEVEL_PRIMITIVE_ARRAY, LEVEL_POINTER } list_level;

// A list to some depth, of one kind of value. `{0}` says nothing.
typedef struct {
    value_kind kind;
    int depth; // Where the kind is unknown, it may be deeper.
    int bytes; // Of a number or a character. Zero if it has no limit.
    bool is_unsigned;
    bool is_binding;                    // Not so an annotation, which nothing enforces.
    unsigned char levels[DEEPEST_TYPE]; // Of list_level, the outermost first.
    tl_span spelled;
} value_type;

// In C, a list comes with further parameters, which are no part of a case.
typedef enum {
    PASSES_VALUE,
    PASSES_LENGTH,      // Of the last list before it,
    PASSES_COLUMNS,     // of its first row,
    PASSES_ROW_LENGTHS, // and of each row.
    GETS_LENGTH,        // Of the returned list,
    GETS_ROW_LENGTHS,   // and of its rows.
} parameter_use;

typedef struct {
    tl_span name;
    value_type type;
    parameter_use use;
    bool needs_variable; // It is a reference, to which no literal binds.
} function_parameter;

typedef struct {
    tl_span name; // Empty if there is no function.
    bool is_method;
    function_parameter parameters[MOST_PARAMETERS];
    size_t count;
    size_t least_values, most_values; // That a case may have for it.
    size_t usual_values;              // Where fewer will do: those with no default.
    value_type result;
    bool returns_nothing;
} function_signature;

#endif
