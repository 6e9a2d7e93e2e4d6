// The words that can follow "is", such as distinct, even and tree. One more is one more entry.
#ifndef CASES_SPEC_PARSE_SYNTAX_ADJECTIVES_H
#define CASES_SPEC_PARSE_SYNTAX_ADJECTIVES_H

#include "cases/spec/parse/syntax/expression.h"

typedef struct {
    lexer *in;
    parser *p;
    node *subject;
    bool is_plural;
    bool is_about_length; // So the comparisons that follow are.
} saying;

bool lexeme_is_adjective(const lexeme *token);
node *parse_adjective(saying *said); // The next token is one.

#endif
