// The one tokenizer for users' code. It takes any bytes, and knows nothing of grammar.
#ifndef RUNNER_SOURCE_TOKENS_H
#define RUNNER_SOURCE_TOKENS_H

#include "runner/source/syntax.h"
#include "system/strings.h"

typedef struct {
    enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_QUOTED, TOKEN_SIGN } kind;
    tl_span text;         // Within the source. Empty only at the end.
    tl_span inside;       // Of a quoted one: without its quotes, and with its escapes as they are.
    int line;             // From 1.
    bool starts_line;     // Not so after a backslash that joins two lines.
    bool follows_operand; // So a sign here is no prefix.
} source_token;

// A copy of it looks ahead.
typedef struct {
    const source_syntax *syntax;
    tl_span rest;
    int line;
    bool is_within_line, is_after_operand;
} token_reader;

token_reader tokens_of(tl_span source, const source_syntax *syntax);

// Passes over blanks and comments.
source_token token_next(token_reader *reader);

// The same, but names and dots that touch, as in java.util.Random, are one token.
source_token token_next_dotted(token_reader *reader);

bool token_is(source_token token, const char *text);
bool token_is_among(source_token token, const char *words); // Which have blanks between them.

// Takes the next token only if it is this.
bool token_take(token_reader *reader, const char *text);

// The letters, digits, _ and $ that `text` starts with. All beyond ASCII counts as a letter.
tl_span name_at(tl_span text);

#endif
