// Reads the sentences of a cleaned line: which are rules, and which cannot be read.
#ifndef CASES_SPEC_PARSE_PASTED_SENTENCES_H
#define CASES_SPEC_PARSE_PASTED_SENTENCES_H

#include "cases/spec/parse/syntax/parser.h"

typedef struct {
    pointers rules;    // Of source_line.
    const char *block; // That the line announces, as in "Each case is given as follows".
    bool has_alternatives;
    bool is_layout;
} line_reading;

// Prose is an error, unless its line has a bound in brackets. Then it is noted as not read.
line_reading sentences_read(parser *p, source_line line);

void note_not_read(parser *p, source_line line);

#endif
