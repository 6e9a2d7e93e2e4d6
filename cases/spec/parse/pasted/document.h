// Sorts a description's lines into layout, blocks and rules.
#ifndef CASES_SPEC_PARSE_PASTED_DOCUMENT_H
#define CASES_SPEC_PARSE_PASTED_DOCUMENT_H

#include "cases/spec/parse/syntax/lexer.h"
#include "cases/spec/parse/syntax/node.h"

enum { DOCUMENT_MOST_BYTES = 64 << 10, DOCUMENT_MOST_LINE_BYTES = 4000 };

typedef struct {
    const char *name;
    node *lines;
    position at;
    bool is_announced; // By a sentence or by bullets, so its name is only what such blocks are
                       // called.
    bool is_used;
} text_block;

typedef struct {
    const source_line *line;
    const text_block *block; // That it stands in, or NULL.
    const char *token;       // That begins the alternative which it stands under, or NULL.
} rule_line;

// Starts as `{0}`.
typedef struct {
    node *lines;
    pointers blocks, rules;
    pointers bullets; // Lines that define the alternatives of a query.
    vocabulary names;
} document;

// Lines are numbered from `first_number` if that is one, and otherwise all have it.
void document_add(parser *p, document *to, tl_span text, int first_number);

// Once all of it is there: folds its layout.
void document_finish(parser *p, document *whole);

// The block that a name in the layout stands for, or NULL.
text_block *document_block(const document *whole, const char *name);

bool is_name_of_query(const char *name);
bool is_name_of_case(const char *name);

#endif
