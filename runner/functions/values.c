#include "runner/functions/values.h"

#include "base/characters.h"
#include "base/memory.h"

#include <string.h>

enum { DEEPEST_VALUE = 200, DIGITS_OF_A_CODE = 4 };

static size_t digits_at(tl_span text, size_t place) {
    size_t end = place;
    while (end < text.length && g_ascii_isdigit(text.data[end]))
        end++;
    return end - place;
}

static bool has_at(tl_span text, size_t place, char first, char second) {
    return place < text.length && (text.data[place] == first || text.data[place] == second);
}

// Zero if none starts here.
static size_t scan_number(tl_span text, value_token *token) {
    size_t length = *text.data == '-', digits = digits_at(text, length);
    if (!digits || (digits > 1 && text.data[length] == '0'))
        return 0;
    size_t whole = length += digits;
    if (has_at(text, length, '.', '.') && (digits = digits_at(text, length + 1)))
        length += 1 + digits;
    if (has_at(text, length, 'e', 'E')) {
        size_t start = length + 1 + has_at(text, length + 1, '+', '-');
        length = (digits = digits_at(text, start)) ? start + digits : length;
    }
    token->kind = length == whole ? IS_WHOLE : IS_REAL;
    return length;
}

// Of the escape \uXXXX that starts the text, or -1.
static int32_t code_at(tl_span text) {
    if (!span_starts_with(text, "\\u") || text.length < 2 + DIGITS_OF_A_CODE)
        return -1;
    int32_t code = 0;
    for (int i = 0; i < DIGITS_OF_A_CODE && code >= 0; i++) {
        int digit = g_ascii_xdigit_value(text.data[2 + i]);
        code = digit < 0 ? -1 : 16 * code + digit;
    }
    return code;
}

static size_t scan_string(tl_span text, value_token *token) {
    token->is_loose = *text.data == '\'';
    for (size_t length = 1, step; length < text.length; length += step) {
        tl_span rest = {text.data + length, text.length - length};
        unsigned char byte = (unsigned char)*rest.data;
        if (*rest.data == *text.data) {
            token->kind = IS_STRING;
            return length + 1;
        }
        step = byte < 0x80 ? 1 : tl_character_decode(rest, &(uint32_t){0});
        token->is_loose |= byte < ' ' || step == 0;
        if (byte == '\\' && rest.length > 1) {
            token->is_loose |=
                code_at(rest) < 0 && (!rest.data[1] || !strchr("\"\\/bfnrt", rest.data[1]));
            step = 2;
        }
        step += step == 0;
    }
    return 0;
}

// Not translated below: JSON and Python.
static size_t scan_word(tl_span text, value_token *token) {
    static const struct {
        const char *words;
        unsigned kind;
        bool is_loose;
    } known[] = {{"[", IS_OPENING},
                 {"]", IS_CLOSING},
                 {"true", IS_TRUE},
                 {"false", IS_FALSE},
                 {"null", IS_NULL},
                 {"(", IS_OPENING, true},
                 {")", IS_CLOSING, true},
                 {"True", IS_TRUE, true},
                 {"False", IS_FALSE, true},
                 {"None", IS_NULL, true},
                 {"NaN nan Infinity inf -Infinity -inf", IS_REAL, true}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        size_t length = leading_word_length(text, known[i].words);
        if (length) {
            token->kind = known[i].kind;
            token->is_loose = known[i].is_loose;
            return length;
        }
    }
    return 0;
}

value_token value_next(tl_span *rest) {
    value_token token = {IS_END};
    for (; rest->length && (*rest->data == ',' || g_ascii_isspace(*rest->data));
         rest->data++, rest->length--)
        token.commas += *rest->data == ',' && token.commas < 2;
    size_t length = 0;
    if (rest->length) {
        token.kind = IS_BROKEN;
        length =
            has_at(*rest, 0, '"', '\'') ? scan_string(*rest, &token) : scan_number(*rest, &token);
        length = length ? length : scan_word(*rest, &token);
        length = length ? length : rest->length;
    }
    token.text = (tl_span){rest->data, length};
    span_advance(rest, length);
    return token;
}

tl_span value_take(tl_span *rest) {
    value_token first = value_next(rest), token = first;
    if (first.kind <= IS_CLOSING)
        return (tl_span){first.text.data, 0};
    for (size_t depth = first.kind == IS_OPENING; depth && token.kind != IS_END;) {
        token = value_next(rest);
        depth = depth + (token.kind == IS_OPENING) - (token.kind == IS_CLOSING);
    }
    return (tl_span){first.text.data, (size_t)(rest->data - first.text.data)};
}

size_t value_length(tl_span list) {
    size_t count = 0;
    if (value_next(&list).kind == IS_OPENING)
        while (value_take(&list).length)
            count++;
    return count;
}

static bool is_value(tl_span rest, bool may_be_loose) {
    int depth = 0;
    bool follows_value = false;
    do {
        value_token token = value_next(&rest);
        bool closes = token.kind == IS_CLOSING;
        bool ends_with_comma = closes && follows_value && token.commas == 1 && may_be_loose;
        depth += (token.kind == IS_OPENING) - closes;
        if (token.kind == IS_END || token.kind == IS_BROKEN || (token.is_loose && !may_be_loose) ||
            depth < 0 || depth > DEEPEST_VALUE ||
            (token.commas != (follows_value && !closes) && !ends_with_comma))
            return false;
        follows_value = token.kind != IS_OPENING;
    } while (depth);
    value_token last = value_next(&rest);
    return last.kind == IS_END && !last.commas;
}

bool value_is_json(tl_span text) {
    return is_value(text, false);
}

bool value_is_sound(tl_span text) {
    return is_value(text, true);
}

// Two surrogates make one character.
static void decode_code(tl_span *rest, tl_text *out) {
    int32_t code = code_at(*rest);
    span_advance(rest, 2 + DIGITS_OF_A_CODE);
    int32_t low = code_at(*rest);
    if ((code & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
        span_advance(rest, 2 + DIGITS_OF_A_CODE);
    }
    char bytes[6];
    tl_text_append(out, bytes, (size_t)g_unichar_to_utf8((gunichar)code, bytes));
}

void value_decode_string(value_token string, tl_text *out) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    tl_text_truncate(out, 0);
    for (tl_span rest = {string.text.data + 1, string.text.length - 2}; rest.length;) {
        bool is_escape = *rest.data == '\\' && rest.length > 1;
        if (is_escape && code_at(rest) >= 0) {
            decode_code(&rest, out);
            continue;
        }
        const char *letter = is_escape && rest.data[1] ? strchr(letters, rest.data[1]) : NULL;
        tl_text_append(out, letter ? meanings + (letter - letters) : rest.data + is_escape, 1);
        span_advance(&rest, 1 + is_escape);
    }
}

tl_span value_line(tl_span *rest) {
    while (rest->length && g_ascii_isspace(*rest->data))
        span_advance(rest, 1);
    tl_span line = tl_span_line(rest);
    while (line.length && g_ascii_isspace(line.data[line.length - 1]))
        line.length--;
    return line;
}

size_t value_line_count(tl_span text) {
    size_t count = 0;
    while (value_line(&text).length)
        count++;
    return count;
}
