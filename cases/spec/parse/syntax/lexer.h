// Cuts a cleaned line into tokens, and goes through them.
#ifndef CASES_SPEC_PARSE_SYNTAX_LEXER_H
#define CASES_SPEC_PARSE_SYNTAX_LEXER_H

#include "cases/spec/parse/syntax/parser.h"

typedef struct {
    enum { LEXEME_END, LEXEME_NUMBER, LEXEME_WORD, LEXEME_STRING, LEXEME_CLASS, LEXEME_SIGN } kind;
    const char *text; // A number has no commas; a string has no quotes, but keeps its backslashes.
    position at;
    bool is_glued; // To the one before.
} lexeme;

// The names that are laid out, which tell `NM` from a name and `f(1)` from a product.
typedef struct {
    pointers all, subscripted;
    pointers packed; // Those laid out as in `a_{11}`.
} vocabulary;

typedef struct {
    parser *p;
    const vocabulary *names;
    const lexeme *next; // The last is a LEXEME_END.
    int depth;
    bool is_layout;
    pointers ranges; // Conditions on the indices that ellipses stand for.
} lexer;

lexer lexer_start(parser *p, const source_line *line, const vocabulary *names);

// Whether it is one of these words or signs, which have blanks between them.
bool lexeme_is(const lexeme *token, const char *choices);
bool lexer_take(lexer *in, const char *choices);
const lexeme *lexer_advance(lexer *in);
void lexer_expect(lexer *in, const char *sign);

// Fails at the next token. `wanted` has been translated.
void lexer_fail(lexer *in, const char *wanted);

// Whether the next token opens brackets that hold a relation.
bool lexer_sees_condition(const lexer *in);

#define RELATION_SIGNS "< <= > >= = !="

#endif
