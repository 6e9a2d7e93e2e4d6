#include "system/strings.h"

#include "base/characters.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

char *string_format_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *string = tl_allocate(size, 1);
    vsnprintf(string, size, format, arguments);
    return string;
}

char *string_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = string_format_list(format, arguments);
    va_end(arguments);
    return string;
}

char *span_string(tl_span bytes) {
    return string_format("%.*s", (int)bytes.length, bytes.data);
}

void list_adopt(string_list *list, char *string) {
    list->items = tl_reallocate(list->items, list->count + 2, sizeof *list->items);
    list->items[list->count++] = string;
    list->items[list->count] = NULL;
}

void list_add(string_list *list, const char *string) {
    list_adopt(list, tl_duplicate(string));
}

void list_add_format(string_list *list, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    list_adopt(list, string_format_list(format, arguments));
    va_end(arguments);
}

void list_add_once(string_list *list, const char *string) {
    if (!list_holds(list, string))
        list_add(list, string);
}

void list_add_all(string_list *list, char *const *strings) {
    while (strings && *strings)
        list_add(list, *strings++);
}

void list_add_words(string_list *list, const char *words) {
    for (tl_span rest = string_span(words ? words : ""), word; (word = tl_span_word(&rest)).length;)
        list_adopt(list, span_string(word));
}

string_list list_of_words(const char *words) {
    string_list list = {0};
    list_add_words(&list, words);
    return list;
}

bool words_hold(const char *words, tl_span word) {
    for (tl_span rest = string_span(words ? words : ""), each; (each = tl_span_word(&rest)).length;)
        if (tl_span_equal(each, word))
            return true;
    return false;
}

size_t leading_word_length(tl_span text, const char *words) {
    for (tl_span rest = string_span(words ? words : ""), word; (word = tl_span_word(&rest)).length;)
        if (word.length <= text.length && memcmp(text.data, word.data, word.length) == 0)
            return word.length;
    return 0;
}

size_t list_place(const string_list *list, const char *string) {
    size_t place = 0;
    while (place < list->count && strcmp(list->items[place], string) != 0)
        place++;
    return place;
}

bool list_holds(const string_list *list, const char *string) {
    return list_place(list, string) < list->count;
}

void text_set(tl_text *text, tl_span bytes) {
    tl_text_truncate(text, 0);
    tl_text_append(text, bytes.data, bytes.length);
}

tl_span string_span(const char *string) {
    return (tl_span){string, strlen(string)};
}

void list_free(string_list *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (string_list){0};
}

// The length of the character that starts `bytes`, or 0 if a terminal would not show it as it is.
static size_t shown_length(tl_span bytes) {
    uint32_t code = 0;
    size_t length = tl_character_decode(bytes, &code);
    g_auto(tl_text) shown = {0};
    tl_text_escape(&shown, (tl_span){bytes.data, length}, SIZE_MAX);
    bool is_shown = shown.length == length && code != '\n' && code != '\t';
    return is_shown ? length : 0;
}

static bool can_be_shown(tl_span word) {
    for (size_t length; word.length && (length = shown_length(word));)
        span_advance(&word, length);
    return word.length == 0;
}

// Not every sh has $'...'. A substitution drops its last line feeds, so those are taken from IFS,
// which is a blank, a tab and a line feed.
static void add_word_by_printf(tl_text *out, tl_span word) {
    size_t last_feeds = 0;
    for (; word.length && word.data[word.length - 1] == '\n'; word.length--)
        last_feeds++;
    // Not translated: shell code.
    tl_text_add(out, "\"$(printf -- '");
    while (word.length) {
        size_t length = strchr("'\\%!", *word.data) ? 0 : shown_length(word);
        if (length)
            tl_text_append(out, word.data, length);
        else
            tl_text_format(out, "\\%03o", (unsigned char)*word.data);
        span_advance(&word, length ? length : 1);
    }
    tl_text_add(out, "')");
    while (last_feeds--)
        tl_text_add(out, "${IFS#??}");
    tl_text_add(out, "\"");
}

static void add_quoted_word(tl_text *out, const char *word) {
    g_auto(tl_text) quoted = {0};
    tl_text_add(&quoted, word);
    text_replace(&quoted, "'", "'\\''");
    tl_text_format(out, "'%s'", tl_text_string(&quoted));
}

void text_add_command(tl_text *out, char *const *words) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=+:,@%";
    for (char *const *word = words; word && *word; word++) {
        if (word != words)
            tl_text_add(out, " ");
        bool would_assign = word == words && strchr(*word, '=');
        if (**word && (*word)[strspn(*word, plain)] == '\0' && !would_assign)
            tl_text_add(out, *word);
        else if (can_be_shown(string_span(*word)))
            add_quoted_word(out, *word);
        else
            add_word_by_printf(out, string_span(*word));
    }
}

void text_replace(tl_text *text, const char *from, const char *to) {
    tl_text result = {0};
    const char *rest = tl_text_string(text), *end = rest + text->length;
    size_t length = strlen(from);
    for (const char *hit; (hit = memmem(rest, (size_t)(end - rest), from, length));) {
        tl_text_append(&result, rest, (size_t)(hit - rest));
        tl_text_add(&result, to);
        rest = hit + length;
    }
    tl_text_append(&result, rest, (size_t)(end - rest));
    tl_text_free(text);
    *text = result;
}

bool span_starts_with(tl_span text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

bool span_holds(tl_span text, const char *part) {
    return memmem(text.data, text.length, part, strlen(part)) != NULL;
}

tl_span span_from(tl_span text, const char *mark) {
    const char *found = memmem(text.data, text.length, mark, strlen(mark));
    span_advance(&text, found ? (size_t)(found - text.data) : text.length);
    return text;
}

bool line_is_indented(tl_span line) {
    return line.length && (line.data[0] == ' ' || line.data[0] == '\t');
}

size_t line_count(tl_span text) {
    size_t count = 0;
    for (; text.length; count++)
        tl_span_line(&text);
    return count;
}

size_t word_count(tl_span text) {
    size_t count = 0;
    while (tl_span_word(&text).length)
        count++;
    return count;
}

void span_advance(tl_span *rest, size_t count) {
    count = count < rest->length ? count : rest->length;
    *rest = (tl_span){rest->data + count, rest->length - count};
}

grouped_number grouped(uint64_t number) {
    char plain[24];
    int length = snprintf(plain, sizeof plain, "%llu", (unsigned long long)number), written = 0;
    grouped_number result = {""};
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            result.digits[written++] = ',';
        result.digits[written++] = plain[i];
    }
    return result;
}
