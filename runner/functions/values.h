// Reads the values that functions take and return, token by token and without copying them.
#ifndef RUNNER_FUNCTIONS_VALUES_H
#define RUNNER_FUNCTIONS_VALUES_H

#include "system/strings.h"

typedef struct {
    enum {
        IS_END,
        IS_CLOSING,
        IS_OPENING,
        IS_NULL,
        IS_FALSE,
        IS_TRUE,
        IS_WHOLE, // Written with no point and no exponent.
        IS_REAL,
        IS_STRING,
        IS_BROKEN,
    } kind;
    tl_span text;
    bool is_loose; // As Python would print it, which is no JSON: (1, 'a', True, None, inf).
    int commas;    // Just before it.
} value_token;

value_token value_next(tl_span *rest);

// Takes a whole value, lists and all, off a text that is sound. Empty at the end of a list.
tl_span value_take(tl_span *rest);

size_t value_length(tl_span list); // Zero for what is no list.

// Whether the text is one value. Objects are none.
bool value_is_json(tl_span text);
bool value_is_sound(tl_span text); // It may be loose.

// Replaces `out` with a string's characters, in UTF-8.
void value_decode_string(value_token string, tl_text *out);

// The next line that is not blank, without the blanks around it. Empty if there is none.
tl_span value_line(tl_span *rest);
size_t value_line_count(tl_span text);

#endif
