#include "task/compare.h"

#include "base/characters.h"
#include "base/translation.h"
#include "system/encoding.h"
#include "system/strings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_TOKEN = 40, LINES_AROUND = 2, BYTES_AROUND = 32, LONGEST_REAL = 4096 };

static bool read_real(tl_span token, long double *number) {
    char digits[LONGEST_REAL];
    if (token.length == 0 || token.length >= sizeof digits)
        return false;
    memcpy(digits, token.data, token.length);
    digits[token.length] = '\0';
    char *end = NULL;
    *number = strtold(digits, &end);
    return strspn(digits, "0123456789+-.eE") == token.length && *end == '\0' && isfinite(*number);
}

static bool within(tl_span expected, tl_span got, double tolerance) {
    long double wanted = 0, found = 0;
    if (tolerance <= 0 || !read_real(expected, &wanted) || !read_real(got, &found))
        return false;
    // An error of exactly the tolerance must pass, though neither is exact in binary.
    return fabsl(found - wanted) <= tolerance * (1 + 1e-9L) * fmaxl(1, fabsl(wanted));
}

bool tokens_agree(tl_span expected, tl_span got, double tolerance, token_difference *difference) {
    if (tl_span_equal(expected, got))
        return true;
    for (size_t number = 1;; number++) {
        tl_span wanted = tl_span_word(&expected), found = tl_span_word(&got);
        if (wanted.length == 0 && found.length == 0)
            return true;
        if (tl_span_equal(wanted, found) || within(wanted, found, tolerance))
            continue;
        if (difference)
            *difference = (token_difference){wanted, found, number};
        return false;
    }
}

static size_t line_number_of(tl_span text, const char *place) {
    size_t number = 1;
    for (const char *byte = text.data; byte < place; byte++)
        number += *byte == '\n';
    return number;
}

// No earlier than `start`, and never inside a character.
static const char *a_little_before(const char *place, const char *start, size_t bytes) {
    const char *from = (size_t)(place - start) > bytes ? place - bytes : start;
    while (from > start && (*from & 0xC0) == 0x80)
        from--;
    return from;
}

// Long tokens are shown from just before they part.
static void add_token(tl_span token, size_t same, tl_text *out) {
    if (token.length == 0) {
        tl_text_add(out, _("the end of the output"));
        return;
    }
    size_t left_out = 0;
    if (same >= SHOWN_TOKEN)
        left_out =
            (size_t)(a_little_before(token.data + same, token.data, SHOWN_TOKEN / 4) - token.data);
    span_advance(&token, left_out);
    tl_text_add(out, left_out ? "..." : "");
    tl_text_escape(out, token, SHOWN_TOKEN);
}

void difference_describe(tl_span expected, tl_span got, const token_difference *difference,
                         tl_text *out) {
    tl_span wanted = difference->expected, found = difference->got, rest = expected;
    tl_span_word(&rest);
    if (tl_span_word(&rest).length && found.length)
        tl_text_format(out, _("value %zu, on line %zu: "), difference->number,
                       line_number_of(got, found.data));
    else if (difference->number > 1 && wanted.length)
        tl_text_format(out, _("value %zu: "), difference->number);
    size_t same = 0;
    while (same < wanted.length && same < found.length && wanted.data[same] == found.data[same])
        same++;
    tl_text right = {0}, wrong = {0};
    add_token(wanted, same, &right);
    add_token(found, same, &wrong);
    tl_text_format(out, C_("outputs", "expected %s, found %s"), tl_text_string(&right),
                   tl_text_string(&wrong));
    tl_text_free(&wrong);
    tl_text_free(&right);
}

// Returns the column at which `place` is shown.
static size_t add_line(size_t number, tl_span line, const char *place, tl_text *out) {
    size_t start = out->length;
    const char *from = a_little_before(place, line.data, BYTES_AROUND);
    tl_text_format(out, "%7zu | %s", number, from > line.data ? "..." : "");
    tl_text_escape(out, (tl_span){from, (size_t)(place - from)}, SIZE_MAX);
    size_t column = tl_span_width((tl_span){out->data + start, out->length - start});
    tl_text_escape(out, (tl_span){place, (size_t)(line.data + line.length - place)}, BYTES_AROUND);
    tl_text_add(out, "\n");
    return column;
}

void difference_excerpt(tl_span text, tl_span token, tl_text *out) {
    const char *place = token.data;
    while (token.length == 0 && place > text.data && strchr(" \t\r\n", place[-1]))
        place--;
    size_t marked = line_number_of(text, place);
    for (size_t number = 1; text.length && number <= marked + LINES_AROUND; number++) {
        tl_span line = tl_span_line(&text);
        if (number + LINES_AROUND < marked)
            continue;
        size_t column = add_line(number, line, number == marked ? place : line.data, out);
        if (number == marked) {
            tl_text_repeat(out, ' ', column);
            tl_text_add(out, token.length ? "^\n" : _("^ it ends here\n"));
        }
    }
}

void text_make_plain(tl_text *text) {
    tl_span bytes = tl_text_span(text);
    if (span_starts_with(bytes, "\xEF\xBB\xBF") || span_starts_with(bytes, "\xFF\xFE") ||
        span_starts_with(bytes, "\xFE\xFF"))
        text_to_utf8(text);
    if (memchr(tl_text_string(text), '\r', text->length)) {
        text_replace(text, "\r\n", "\n");
        text_replace(text, "\r", "\n");
    }
    if (text->length && text->data[text->length - 1] != '\n')
        tl_text_add(text, "\n");
}

static bool is_trailing_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r';
}

void text_add_trimmed(tl_text *out, tl_span text) {
    size_t kept = out->length;
    while (text.length) {
        tl_span line = tl_span_line(&text);
        while (line.length && is_trailing_blank(line.data[line.length - 1]))
            line.length--;
        tl_text_append(out, line.data, line.length);
        tl_text_add(out, "\n");
        kept = line.length ? out->length : kept;
    }
    tl_text_truncate(out, kept);
}

bool only_lines_differ(tl_span expected, tl_span got) {
    if (tl_span_equal(expected, got))
        return false;
    for (tl_span wanted = expected, given = got; wanted.length || given.length;)
        if (word_count(tl_span_line(&wanted)) != word_count(tl_span_line(&given)))
            return tokens_agree(expected, got, 0, NULL);
    return false;
}
