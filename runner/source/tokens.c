#include "runner/source/tokens.h"

#include <string.h>

// Longer ones first. Any other sign is one character.
static const char LONG_SIGNS[] =
    "<<= >>= //= === !== << >> -> => <- ++ -- ** *= /= %= += -= <= >= == != && || //";

static tl_span after(tl_span text, size_t count) {
    span_advance(&text, count);
    return text;
}

tl_span name_at(tl_span text) {
    size_t length = 0;
    while (length < text.length &&
           (g_ascii_isalnum(text.data[length]) || text.data[length] & 0x80 ||
            text.data[length] == '_' || text.data[length] == '$'))
        length++;
    return (tl_span){text.data, length};
}

// LF, CRLF or CR; 0 if none comes next.
static size_t line_end_length(tl_span text) {
    if (!text.length || (*text.data != '\n' && *text.data != '\r'))
        return 0;
    return span_starts_with(text, "\r\n") ? 2 : 1;
}

static tl_span take(token_reader *reader, size_t length) {
    tl_span taken = {reader->rest.data, length};
    for (size_t i = 0; i < length; i++)
        reader->line += line_end_length(after(reader->rest, i)) == 1;
    span_advance(&reader->rest, length);
    return taken;
}

static void skip_blanks(token_reader *reader) {
    for (tl_span rest; (rest = reader->rest).length;) {
        size_t joined = *rest.data == '\\' ? line_end_length(after(rest, 1)) : 0;
        if (!joined && !g_ascii_isspace(*rest.data) && *rest.data != '\v')
            return;
        reader->is_within_line &= !line_end_length(rest);
        take(reader, 1 + joined);
    }
}

static const enclosure *enclosure_here(const token_reader *reader) {
    const enclosure *all = reader->syntax->enclosures;
    for (const enclosure *form = all; form < all + MOST_ENCLOSURES && form->opening; form++) {
        if (!span_starts_with(reader->rest, form->opening) ||
            (form->flags & NOT_AFTER_OPERAND && reader->is_after_operand))
            continue;
        tl_span inside = after(reader->rest, strlen(form->opening));
        size_t name = form->flags & NOT_BEFORE_NAME ? name_at(inside).length : 0;
        if (!name || span_starts_with(after(inside, name), form->closing))
            return form;
    }
    return NULL;
}

static tl_span take_enclosed(token_reader *reader, const enclosure *form, tl_span *inside) {
    tl_span rest = *inside = after(reader->rest, strlen(form->opening));
    size_t closing = 0;
    while (rest.length && (form->flags & SPANS_LINES || !line_end_length(rest))) {
        if (form->closing && span_starts_with(rest, form->closing)) {
            closing = strlen(form->closing);
            break;
        }
        bool escapes = form->flags & ESCAPES && *rest.data == '\\';
        span_advance(&rest, escapes ? 1 + MAX(line_end_length(after(rest, 1)), 1) : 1);
    }
    inside->length -= rest.length;
    return take(reader, reader->rest.length - rest.length + closing);
}

// With its fraction and suffix. Two dots are a range, and no part of it.
static size_t number_length(const token_reader *reader) {
    for (size_t length = 0;; length++) {
        length += name_at(after(reader->rest, length)).length;
        tl_span rest = after(reader->rest, length);
        bool separates = reader->syntax->features & HAS_DIGIT_SEPARATORS &&
                         span_starts_with(rest, "'") && name_at(after(rest, 1)).length;
        if (!separates && (!span_starts_with(rest, ".") || span_starts_with(rest, "..")))
            return length;
    }
}

static size_t sign_length(tl_span text) {
    if (text.length < 2 || !strchr("<>=+-*&|/", text.data[1]))
        return 1;
    size_t length = leading_word_length(text, LONG_SIGNS);
    return length ? length : 1;
}

token_reader tokens_of(tl_span source, const source_syntax *syntax) {
    return (token_reader){syntax, source, .line = 1};
}

source_token token_next(token_reader *reader) {
    const enclosure *form = NULL;
    for (skip_blanks(reader); (form = enclosure_here(reader)) && form->flags & IS_COMMENT;
         skip_blanks(reader))
        take_enclosed(reader, form, &(tl_span){0});
    tl_span rest = reader->rest;
    source_token token = {TOKEN_END, rest, .line = reader->line,
                          .starts_line = !reader->is_within_line,
                          .follows_operand = reader->is_after_operand};
    if (form) {
        token.kind = TOKEN_QUOTED;
        token.text = take_enclosed(reader, form, &token.inside);
    } else if (name_at(rest).length) {
        token.kind = g_ascii_isdigit(*rest.data) ? TOKEN_NUMBER : TOKEN_NAME;
        token.text =
            take(reader, token.kind == TOKEN_NUMBER ? number_length(reader) : name_at(rest).length);
    } else if (rest.length) {
        token.kind = TOKEN_SIGN;
        token.text = take(reader, sign_length(rest));
    }
    reader->is_within_line = true;
    if (!token_is_among(token, "++ --"))
        reader->is_after_operand = token.kind != TOKEN_SIGN || token_is_among(token, ") ]");
    return token;
}

static bool starts_dotted(tl_span text) {
    return span_starts_with(text, ".") || name_at(text).length;
}

source_token token_next_dotted(token_reader *reader) {
    source_token token = token_next(reader);
    for (bool is_dotted = starts_dotted(token.text); is_dotted && starts_dotted(reader->rest);)
        token.text.length += token_next(reader).text.length;
    return token;
}

bool token_is(source_token token, const char *text) {
    return token.kind && tl_span_equal(token.text, string_span(text));
}

bool token_is_among(source_token token, const char *words) {
    return words_hold(words, token.text);
}

bool token_take(token_reader *reader, const char *text) {
    token_reader ahead = *reader;
    bool is_next = token_is(token_next(&ahead), text);
    if (is_next)
        *reader = ahead;
    return is_next;
}
