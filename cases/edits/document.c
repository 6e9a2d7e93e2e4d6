#include "cases/edits/document.h"

#include <string.h>

static size_t digits_from(tl_span word, size_t start) {
    size_t end = start;
    while (end < word.length && word.data[end] >= '0' && word.data[end] <= '9')
        end++;
    return end - start;
}

static void read_number(tl_span word, text_token *token) {
    size_t sign = word.data[0] == '-';
    size_t digits = digits_from(word, sign), whole = sign + digits;
    if (!digits || digits > 19 || (digits > 1 && word.data[sign] == '0'))
        return;
    bool is_real = whole + 1 < word.length && word.data[whole] == '.' &&
                   whole + 1 + digits_from(word, whole + 1) == word.length;
    uint64_t size = 0;
    for (size_t i = sign; i < whole; i++)
        size = size * 10 + (uint64_t)(word.data[i] - '0');
    if (size > INT64_MAX || (whole < word.length && !is_real))
        return;
    token->kind = is_real ? TOKEN_REAL : TOKEN_INTEGER;
    token->value = sign ? -(int64_t)size : (int64_t)size;
    token->whole_length = (unsigned)whole;
}

static void read_line(document *page, tl_span *rest) {
    text_line line = {.start = page->text.length - rest->length, .first_token = page->token_count};
    tl_span words = tl_span_line(rest);
    line.end = page->text.length - rest->length;
    for (tl_span word = tl_span_word(&words); word.length; word = tl_span_word(&words)) {
        text_token token = {(size_t)(word.data - page->text.data), word.length, page->line_count};
        read_number(word, &token);
        page->tokens = array_with_room(page->tokens, page->token_count, sizeof token);
        page->tokens[page->token_count++] = token;
        line.width++;
    }
    page->lines = array_with_room(page->lines, page->line_count, sizeof line);
    page->lines[page->line_count++] = line;
}

void document_read(document *page, tl_span text) {
    document fresh = {0};
    tl_text_append(&fresh.text, text.data, text.length);
    for (tl_span rest = tl_text_span(&fresh.text); rest.length;)
        read_line(&fresh, &rest);
    for (size_t next = fresh.line_count; next > 0; next--) {
        text_line *line = &fresh.lines[next - 1];
        bool continues = next < fresh.line_count && line[1].width == line->width;
        line->alike_end = continues ? line[1].alike_end : next;
    }
    document_free(page);
    *page = fresh;
}

void document_free(document *page) {
    tl_text_free(&page->text);
    free(page->tokens);
    free(page->lines);
    *page = (document){0};
}

static bool is_mark(tl_span word) {
    static const char *const MARKS[] = {"0", "-1", "#", "*", ".", "END", "end"};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (tl_span_equal(word, (tl_span){MARKS[i], strlen(MARKS[i])}))
            return true;
    return false;
}

bool document_ends_with_mark(const document *page) {
    if (!page->line_count)
        return false;
    size_t first = page->lines[page->line_count - 1].first_token;
    for (size_t token = first; token < page->token_count; token++)
        if (!is_mark(token_text(page, token)))
            return false;
    return true;
}

// Several times as fast as printf, which tells on a million numbers.
void text_add_integer(tl_text *out, int64_t value) {
    char digits[20];
    size_t start = sizeof digits;
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        digits[--start] = (char)('0' + size % 10);
        size /= 10;
    } while (size);
    if (value < 0)
        digits[--start] = '-';
    tl_text_append(out, digits + start, sizeof digits - start);
}
