// Owned strings and lists of them.
#ifndef SYSTEM_STRINGS_H
#define SYSTEM_STRINGS_H

#include "system/cleanup.h"

#include <stdarg.h>
#include <stdint.h>

// Starts as `{0}`. Once it has an item, `items` ends with NULL and so serves as an argv.
typedef struct {
    char **items;
    size_t count;
} string_list;

// The caller frees the result of these three.
char *string_format(const char *format, ...) TL_PRINTF(1, 2) __attribute__((returns_nonnull));
char *string_format_list(const char *format, va_list arguments) TL_PRINTF(1, 0)
    __attribute__((returns_nonnull));
char *span_string(tl_span bytes);

tl_span string_span(const char *string);
bool span_starts_with(tl_span text, const char *start);
bool span_holds(tl_span text, const char *part);
size_t word_count(tl_span text);
size_t line_count(tl_span text);
void span_advance(tl_span *rest, size_t count);    // No further than its end.
tl_span span_from(tl_span text, const char *mark); // From the first mark on. Empty if it has none.
bool line_is_indented(tl_span line);

// `words` have blanks between them, and may be NULL for none.
bool words_hold(const char *words, tl_span word);
size_t leading_word_length(tl_span text, const char *words); // Of the first that starts it, or 0.
string_list list_of_words(const char *words);

// Adds a string from string_format or the like, which the list then owns.
void list_adopt(string_list *list, char *string);
void list_add(string_list *list, const char *string);
void list_add_format(string_list *list, const char *format, ...) TL_PRINTF(2, 3);
void list_add_once(string_list *list, const char *string); // Not if the list holds it already.
void list_add_all(string_list *list, char *const *strings);
void list_add_words(string_list *list, const char *words);
size_t list_place(const string_list *list, const char *string); // Its count if it is not there.
bool list_holds(const string_list *list, const char *string);
void list_free(string_list *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(string_list, list_free)

// Appends words as a POSIX shell would need them typed, on one line of printable UTF-8 whatever
// bytes they hold. For showing: nothing runs through a shell.
void text_add_command(tl_text *out, char *const *words);

// Makes the text a copy of bytes that lie outside it.
void text_set(tl_text *text, tl_span bytes);

// Replaces every `from` in the text.
void text_replace(tl_text *text, const char *from, const char *to);

// A number with commas between its thousands, for one printf call: grouped(n).digits.
typedef struct {
    char digits[32];
} grouped_number;

grouped_number grouped(uint64_t number);

#endif
