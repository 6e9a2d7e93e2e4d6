// A growing string.
#ifndef TILTLAB_TEXT_H
#define TILTLAB_TEXT_H

#include "tiltlab/error.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Starts as `{0}` and ends with tl_text_free. It may hold NUL bytes, and always ends with one more.
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} tl_text;

// Bytes that somebody else owns.
typedef struct {
    const char *data;
    size_t length;
} tl_span;

// Lengthens the text by `length` bytes and returns them for the caller to fill.
char *tl_text_extend(tl_text *text, size_t length);

void tl_text_append(tl_text *text, const char *bytes, size_t length);
void tl_text_add(tl_text *text, const char *string);
void tl_text_repeat(tl_text *text, char character, size_t count);
void tl_text_format(tl_text *text, const char *format, ...) TL_PRINTF(2, 3);

// Appends a decimal number and then `separator`.
void tl_text_number(tl_text *text, int number, char separator);

// Keeps the first `length` bytes, and the memory.
void tl_text_truncate(tl_text *text, size_t length);
void tl_text_free(tl_text *text);

// Views that are never NULL, valid until the text changes.
const char *tl_text_string(const tl_text *text);
tl_span tl_text_span(const tl_text *text);

// Removes the next blank-separated word from `rest` and returns it; empty when none is left.
tl_span tl_span_word(tl_span *rest);

// Removes the next line from `rest` and returns it without its line feed.
tl_span tl_span_line(tl_span *rest);

bool tl_span_equal(tl_span first, tl_span second);

#ifdef __cplusplus
}
#endif

#endif
