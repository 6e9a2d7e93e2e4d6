// A case cut into lines and tokens.
#ifndef CASES_EDITS_DOCUMENT_H
#define CASES_EDITS_DOCUMENT_H

#include "cases/edits/arrays.h"
#include "tiltlab/text.h"

// Digits with a leading zero, or too many for 64 bits, make a word.
typedef enum { TOKEN_WORD, TOKEN_INTEGER, TOKEN_REAL } token_kind;

typedef struct {
    size_t start, length, line;
    int64_t value;         // Of a real, the part before the point,
    unsigned whole_length; // which takes this many bytes.
    token_kind kind;
} text_token;

typedef struct {
    size_t start, end; // With its line feed.
    size_t first_token, width;
    size_t alike_end; // The next line of another width.
} text_line;

// Starts as `{0}`.
typedef struct {
    tl_text text;
    text_token *tokens;
    text_line *lines;
    size_t token_count, line_count;
} document;

// Replaces the document with one of a copy of the text.
void document_read(document *page, tl_span text);
void document_free(document *page);

// Whether the last line is one such as "0 0" or "END".
bool document_ends_with_mark(const document *page);

static inline tl_span token_text(const document *page, size_t token) {
    return (tl_span){page->text.data + page->tokens[token].start, page->tokens[token].length};
}

static inline size_t token_at(const document *page, size_t line, size_t column) {
    return page->lines[line].first_token + column;
}

static inline size_t token_column(const document *page, size_t token) {
    return token - page->lines[page->tokens[token].line].first_token;
}

// The first token of this line or a later one.
static inline size_t tokens_before(const document *page, size_t line) {
    return line < page->line_count ? page->lines[line].first_token : page->token_count;
}

static inline bool token_may_count(const document *page, size_t token) {
    const text_token *number = &page->tokens[token];
    return number->kind == TOKEN_INTEGER && number->value >= 0 && number->value <= INT32_MAX;
}

void text_add_integer(tl_text *out, int64_t value);

#endif
