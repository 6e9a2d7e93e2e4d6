// The stock phrases of statements, and what each is in the language. One more is one more line in
// the table of its tongue; docs/descriptions.md has the words that they are rewritten into.
#ifndef CASES_SPEC_PARSE_PASTED_PHRASES_H
#define CASES_SPEC_PARSE_PASTED_PHRASES_H

#include "cases/spec/parse/pasted/rewriting.h"

// A phrase that says nothing becomes an empty line. One that announces a block becomes its name and
// a colon, or two where each line that follows is an alternative.
source_line english_phrases_read(parser *p, source_line sentence);
source_line korean_phrases_read(parser *p, source_line sentence);

// Not translated below: these are patterns.
#define NAME "(?:\\b(?:each\\()*\\pL\\w*(?:\\{[^{}]*\\}|\\[[^][]*\\])*\\)*)"
#define AMOUNT "(-?[\\w|(](?:[\\w^*/+\\-.(){}\\[\\]|]|,(?=\\d{3})| [-+*/] )*?)"

#endif
