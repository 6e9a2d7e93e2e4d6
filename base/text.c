#include "tiltlab/text.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

char *tl_text_extend(tl_text *text, size_t length) {
    size_t needed = text->length + length + 1;
    if (!text->data || needed > text->capacity) {
        text->capacity = needed + needed / 2 + 64;
        text->data = tl_reallocate(text->data, text->capacity, 1);
    }
    char *added = text->data + text->length;
    text->length += length;
    added[length] = '\0';
    return added;
}

void tl_text_append(tl_text *text, const char *bytes, size_t length) {
    if (length)
        memcpy(tl_text_extend(text, length), bytes, length);
}

void tl_text_add(tl_text *text, const char *string) {
    tl_text_append(text, string, strlen(string));
}

void tl_text_repeat(tl_text *text, char character, size_t count) {
    memset(tl_text_extend(text, count), character, count);
}

void tl_text_format(tl_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0)
        return;
    va_start(arguments, format);
    vsnprintf(tl_text_extend(text, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void tl_text_number(tl_text *text, int number, char separator) {
    unsigned size = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    size_t digits = 1;
    for (unsigned rest = size; rest >= 10; rest /= 10)
        digits++;
    size_t length = digits + (number < 0);
    char *start = tl_text_extend(text, length + 1);
    // Without a branch on the sign, which no processor can guess: a digit overwrites the minus.
    start[0] = '-';
    start[length] = separator;
    for (size_t written = 1; written <= digits; written++, size /= 10)
        start[length - written] = (char)('0' + size % 10);
}

void tl_text_truncate(tl_text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

void tl_text_free(tl_text *text) {
    free(text->data);
    *text = (tl_text){0};
}

const char *tl_text_string(const tl_text *text) {
    return text->data ? text->data : "";
}

tl_span tl_text_span(const tl_text *text) {
    return (tl_span){tl_text_string(text), text->length};
}

static bool is_blank(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

tl_span tl_span_word(tl_span *rest) {
    size_t start = 0;
    while (start < rest->length && is_blank(rest->data[start]))
        start++;
    size_t end = start;
    while (end < rest->length && !is_blank(rest->data[end]))
        end++;
    tl_span word = {rest->data + start, end - start};
    *rest = (tl_span){rest->data + end, rest->length - end};
    return word;
}

tl_span tl_span_line(tl_span *rest) {
    const char *feed = memchr(rest->data, '\n', rest->length);
    tl_span line = {rest->data, feed ? (size_t)(feed - rest->data) : rest->length};
    size_t taken = line.length + (feed != NULL);
    *rest = (tl_span){rest->data + taken, rest->length - taken};
    return line;
}

bool tl_span_equal(tl_span first, tl_span second) {
    return first.length == second.length && memcmp(first.data, second.data, first.length) == 0;
}
