// Turns the Markdown, TeX and typographic signs of a pasted line into the language's own signs.
#ifndef CASES_SPEC_PARSE_PASTED_CLEANING_H
#define CASES_SPEC_PARSE_PASTED_CLEANING_H

#include "cases/spec/parse/syntax/parser.h"

// Shields what is quoted, and takes away a comment and a bullet.
source_line line_cleaned(parser *p, source_line line, bool *is_bullet);

#endif
